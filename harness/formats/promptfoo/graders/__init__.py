"""promptfoo's assertions."""
