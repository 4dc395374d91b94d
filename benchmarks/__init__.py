"""Speed and memory, as ratios to peers in the same run. `python -m benchmarks [NAME...]`.

A benchmark is a module here with `run()`, which yields `harness.Row`s or other dicts of cells.
Its docstring's first line is the table's heading. Modules without `run` only support others.
"""
