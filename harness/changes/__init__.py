"""Which suites an edit touches, by git."""
