"""Fit every model to a network, and test each on what it was not fitted to."""
