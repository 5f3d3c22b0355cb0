name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  actions: read # to find the last run that passed
  contents: read

jobs:
  affected:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-latest, node: 20 }
          - { os: ubuntu-latest, node: 22 }
          - { os: ubuntu-latest, node: 24, everything: true }
          - { os: windows-latest, node: 24 }
          - { os: macos-latest, node: 24 }
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0
      - uses: actions/setup-node@v6
        with:
          node-version: ${{ matrix.node }}
          cache: npm
      - run: npm ci

      # The base is the last commit that passed, so that a failure is tested again until it is mended.
      - uses: nrwl/nx-set-shas@v5
        id: base
      - name: With no such commit, count everything as changed
        if: steps.base.outputs.noPreviousBuild == 'true'
        shell: bash
        run: echo "NX_BASE=$(git hash-object -t tree /dev/null)" >> "$GITHUB_ENV"

      - run: npx nx affected -t test build --output-style=static
      - if: matrix.everything
        run: |
          npx prettier --check .
          npx nx affected -t lint typecheck test-browser --output-style=static
