# Checked with actionlint, but never run on GitHub by this project.
name: test

on:
  push:
  pull_request:
  schedule:
    - cron: "17 5 * * 1"  # nothing is pinned or cached, so this meets the newest dependencies

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
        python: ["3.11", "3.x"]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: ${{ matrix.python }}
      - run: python -m pip install -e ".[test,lint]"
      - run: ruff check .
      # These jobs have no frameworks or Quarto, so their tests may skip.
      - run: CI=false python -m pytest

  site:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: python -m pip install -e ".[test]"
      - run: tools/publish/install-tools
      - run: PATH="$PWD/.venv-publish/commands:$PATH" python -m tools.publish site
      - uses: actions/upload-artifact@v4
        with:
          name: site
          path: site
