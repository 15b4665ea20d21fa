# Checked with actionlint, but never run on GitHub by this project.
# A fork can set two repository variables:
#   COURSE_LANG=en      test and publish only that language, if its lessons are not all translated
#   DEPLOY_PAGES=true   put the site on GitHub Pages, whose source must be set to "GitHub Actions"
name: test

on:
  push:
  pull_request:
  workflow_dispatch:
  schedule:
    - cron: "17 5 * * 1"  # nothing is pinned or cached, so this meets the newest dependencies

permissions:
  contents: read

env:
  COURSE_LANG: ${{ vars.COURSE_LANG }}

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
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: ${{ matrix.python }}
      - run: python -m pip install -e ".[test,lint]"
      - run: ruff check .
      # These jobs have no frameworks or Pandoc, so their tests may skip.
      - run: CI=false python -m pytest ${COURSE_LANG:+--lang "$COURSE_LANG"}

  site:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v7
      - uses: mamba-org/setup-micromamba@v3
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - run: python -m pip install -e ".[test]"
      - run: tools/publish/install-tools
      - run: echo "$PWD/.venv-publish/commands" >>"$GITHUB_PATH"
      - run: python -m tools.publish site ${COURSE_LANG:+--lang "$COURSE_LANG"}
      - uses: actions/upload-artifact@v7
        with:
          name: site
          path: site
      - if: vars.DEPLOY_PAGES == 'true'
        uses: actions/upload-pages-artifact@v5
        with:
          path: site

  pages:
    if: >-
      vars.DEPLOY_PAGES == 'true'
      && contains(fromJSON('["push", "workflow_dispatch"]'), github.event_name)
      && github.ref == format('refs/heads/{0}', github.event.repository.default_branch)
    needs: [test, site]
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
