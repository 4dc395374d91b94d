"""The compared models, one a file. Each defines `MODEL`; `comparison.registry` lists them."""
