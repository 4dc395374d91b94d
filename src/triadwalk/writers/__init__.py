"""Graphs in, network files out."""
