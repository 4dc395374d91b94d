"""Both papers put to the real networks that Nagy and Molontay (2022) collected."""
