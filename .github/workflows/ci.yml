name: CI

on:
  push:
  pull_request:
  schedule:
    - cron: "17 4 1 * *" # Monthly, to notice a dataset that has moved.

permissions:
  contents: read

jobs:
  reproduce:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version-file: .python-version
      - name: Test, reproduce from real downloads, and check
        run: .ci/run
      - uses: actions/upload-artifact@v6
        if: always()
        with:
          name: results
          path: |
            results/report.html
            results/verdicts.csv
            logs/check.xml
