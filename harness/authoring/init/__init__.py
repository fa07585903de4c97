"""Drafts a skill's criteria and scenarios."""
