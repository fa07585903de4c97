"""Mines a ❌ example by its difference from the most similar ✅ example, whatever the author says of it."""
