"""Graph generators, and what the papers predict of them."""
