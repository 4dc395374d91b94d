"""Small worlds by wandering (Gaume and Mathieu, arXiv:0804.0149)."""
