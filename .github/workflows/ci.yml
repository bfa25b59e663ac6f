name: CI

on:
  push:
    branches: [main]
  pull_request:
  merge_group:

permissions:
  contents: read

jobs:
  # Every runner, the workflow under act, and the check that dist/ is fresh.
  everything:
    runs-on: ubuntu-latest
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with: { node-version: 20 }
      - uses: actions/setup-python@v6
        with: { python-version: '3.11' }
      - uses: mamba-org/setup-micromamba@v2
      # As root, for the network namespace that act runs in.
      - run: sudo --preserve-env env "PATH=$PATH" bash .ci/run

  # The action gates its own repository.
  tiergate:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-latest, tiers: 'typecheck, unit, coverage, lint' }
          - { os: macos-latest, tiers: unit }
          - { os: windows-latest, tiers: unit }
    runs-on: ${{ matrix.os }}
    # Neither has been run yet, so they report and do not gate.
    continue-on-error: ${{ matrix.os != 'ubuntu-latest' }}
    permissions:
      contents: read
      checks: write
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with: { node-version: 24 }
      - uses: ./
        with:
          name: ${{ matrix.os }}
          tiers: ${{ matrix.tiers }}
          install: true
