"""The search for a better SKILL.md, which `improve` and `optimize` share."""
