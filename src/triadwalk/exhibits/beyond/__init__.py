"""The figures of the five studies."""
