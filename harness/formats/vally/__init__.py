"""Vally specs. `suite` is the entry module."""
