"""Searches for the parameters that make a model resemble a target."""
