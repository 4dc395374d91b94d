"""The tables and figures of the wandering paper."""
