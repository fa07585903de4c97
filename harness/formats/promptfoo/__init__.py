"""promptfoo configs. `suite` is the entry module."""
