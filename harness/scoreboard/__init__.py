"""Scores kept in the repository: eval-scores.json, and the badges made from it."""
