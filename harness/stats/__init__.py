"""What a set of noisy scores can tell, and what it cannot."""
