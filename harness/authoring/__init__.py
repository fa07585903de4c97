"""The commands for a skill's author: init, lint and check."""
