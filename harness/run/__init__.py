"""Carries out a plan: asks for answers, grades them, and totals the results."""
