"""The graders of whether a skill is chosen, and why."""
