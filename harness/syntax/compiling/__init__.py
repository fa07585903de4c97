"""Errors that a compiler finds in code that parses. Each is reported only where it is certain."""
