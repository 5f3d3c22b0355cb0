name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  affected:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
      - uses: actions/setup-node@v4
        with:
          node-version: 20
          cache: npm
      - run: npm ci

      # Nx trusts a cached result only if its database, in workspace-data, lists it.
      - uses: actions/cache@v4
        with:
          path: |
            .nx/cache
            .nx/workspace-data
          key: nx-${{ runner.os }}-${{ github.sha }}
          restore-keys: nx-${{ runner.os }}-

      # With no usable base, as on a first or forced push, git's empty tree makes everything affected.
      - name: Choose the base
        env:
          BASE: ${{ github.event.pull_request.base.sha || github.event.before }}
        run: |
          git cat-file -e "$BASE^{commit}" 2>/dev/null || BASE=$(git hash-object -t tree /dev/null)
          printf 'NX_BASE=%s\nNX_HEAD=HEAD\n' "$BASE" >> "$GITHUB_ENV"

      - run: npx prettier --check .
      - run: npx nx affected:test
      - run: npx nx affected -t lint typecheck build
      - run: npx nx affected -t test-browser
