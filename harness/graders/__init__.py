"""Judges answers. Each kind of check has one grader, which run/grading.py names."""
