"""Which real networks a run uses, and how their files are obtained."""
