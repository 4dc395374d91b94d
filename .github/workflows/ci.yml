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
    strategy:
      fail-fast: false
      matrix:
        python: ["3.11", "3.13"]
    steps:
      - uses: actions/checkout@v6
      # The linters and the install tests need both. The last one listed is the default.
      - uses: actions/setup-python@v6
        with:
          python-version: |
            ${{ matrix.python == '3.11' && '3.13' || '3.11' }}
            ${{ matrix.python }}
      - name: Test, reproduce from real downloads, and check
        run: .ci/run
      - uses: actions/upload-artifact@v6
        if: always()
        with:
          name: results-${{ matrix.python }}
          path: |
            results/report.html
            results/verdicts.csv
            logs/check.xml
