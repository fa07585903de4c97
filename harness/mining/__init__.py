"""From the examples of a criteria file to its rules."""
