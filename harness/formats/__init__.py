"""Finds suites, and reads each format into cases."""
