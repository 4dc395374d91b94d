"""The η paper (Chehreghani and Chehreghani, arXiv:1411.0958)."""
