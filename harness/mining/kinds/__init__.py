"""One file for each kind of mistake. A miner reads a `Mistake`, or its `Contrast` with the ✅ twin."""
