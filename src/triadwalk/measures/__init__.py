"""Statistics of one graph."""
