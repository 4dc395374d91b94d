"""The tables and figures of a comparison, drawn from its data files."""
