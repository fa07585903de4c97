"""Whether an answer does any work. `no_work` gives the findings; `effort` weighs the code against the task."""
