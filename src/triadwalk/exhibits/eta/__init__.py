"""The tables and figures of the η paper."""
