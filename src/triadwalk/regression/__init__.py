"""Whether our own numbers moved: against a baseline, and against literal implementations."""
