"""One grader per kind of check."""
