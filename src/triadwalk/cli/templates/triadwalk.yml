# Reproduce the results, and fail if a number differs from the baseline in data/baseline.
name: triadwalk

on:
  push:
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "$python"
      - run: pip install "$TRIADWALK"
        env:
          # Anything that pip can install, such as git+URL@COMMIT or a wheel in this repository.
          TRIADWALK: $requirement
      - run: triadwalk reproduce --require-data
      - run: triadwalk check --require-data --junit logs/check.xml
      - uses: actions/upload-artifact@v6
        if: always()
        with:
          name: report
          path: |
            results/report.html
            logs/check.xml
