"""Simulations and measurements, each returned as a tidy table."""
