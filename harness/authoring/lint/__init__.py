"""Tests a skill's tests."""
