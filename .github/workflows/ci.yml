name: CI

on: [push, pull_request]

permissions:
  actions: read # to find the last run that passed
  contents: read

jobs:
  affected:
    # The default branch may have any name.
    if: github.event_name == 'pull_request' || github.ref_name == github.event.repository.default_branch
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-latest, node: 20 }
          - { os: ubuntu-latest, node: 22 }
          - { os: ubuntu-latest, node: 24 }
          - { os: ubuntu-latest, node: 26, everything: true }
          - { os: windows-latest, node: 26 }
          - { os: macos-latest, node: 26 }
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0
      - uses: actions/setup-node@v6
        with:
          node-version: ${{ matrix.node }}
          cache: npm
      - run: npm ci --ignore-scripts

      # The base is the last commit that passed, so that a failure is tested again until it is mended.
      - uses: nrwl/nx-set-shas@v5
        id: base
        with:
          main-branch-name: ${{ github.event.repository.default_branch }}
      - name: With no such commit, count everything as changed
        if: steps.base.outputs.noPreviousBuild == 'true'
        shell: bash
        run: echo "NX_BASE=$(git hash-object -t tree /dev/null)" >> "$GITHUB_ENV"

      # The bundle would build every day for a change to one. The tests of `tools` make a bundle and run it.
      - run: npx nx affected -t test build --exclude=bundle --output-style=static
      - if: matrix.everything
        run: |
          npx prettier --check .
          npx nx affected -t lint typecheck test-browser --output-style=static
