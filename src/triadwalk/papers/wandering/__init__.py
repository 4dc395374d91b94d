"""The wandering paper (Gaume and Mathieu, arXiv:0804.0149)."""
