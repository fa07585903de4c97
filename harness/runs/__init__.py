"""Carrying out a plan: its drivers, its store and its loop."""
