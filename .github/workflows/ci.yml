name: CI

on:
  push:
    branches: [main]
  pull_request:
  merge_group:

permissions:
  contents: read

jobs:
  # Every runner, the workflow under act, Windows programs under Wine, and the check that dist/ is fresh.
  everything:
    runs-on: ubuntu-latest
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with: { node-version: 20 }
      - uses: actions/setup-python@v7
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
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with: { node-version: 24 }
      - uses: ./
        with:
          name: ${{ matrix.os }}
          tiers: ${{ matrix.tiers }}
          install: true

  # What Wine cannot show: Node 24, Git's bash, npm's own launchers and a virtual environment.
  platform:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 15
    defaults:
      run: { shell: bash }
    env:
      SHOP: José at work
    steps:
      - uses: actions/checkout@v7
        with: { path: action }
      - uses: actions/setup-node@v7
        with: { node-version: 24, package-manager-cache: false }
      - uses: actions/setup-python@v7
        with: { python-version: '3.14' }
      - run: |
          cp -R action/__tests__/fixtures/platform-shop "$SHOP"
          cp -R action/__tests__/fixtures/runners/pytest "$SHOP/worker"
          echo pytest > "$SHOP/worker/requirements.txt"
      - id: shop
        name: Run three suites, each with a test that must fail
        uses: ./action
        continue-on-error: true
        with:
          working-directory: ${{ env.SHOP }}
          tiers: unit
          install: true
          check: false
          history: false
      - run: test "$SEEN" = 'red 6 3 0 3'
        env:
          SEEN: >-
            ${{ steps.shop.outputs.verdict }} ${{ steps.shop.outputs.passed }} ${{ steps.shop.outputs.failed }}
            ${{ steps.shop.outputs.errors }} ${{ steps.shop.outputs.skipped }}
