"""`rules --write`: a model writes the rules that the miner cannot."""
