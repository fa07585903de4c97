"""Keeps real runs, answer by answer, so that nothing paid for is lost."""
