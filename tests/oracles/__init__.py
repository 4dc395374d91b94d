"""Slow, literal versions of the algorithms. They share no code with the kernels."""
