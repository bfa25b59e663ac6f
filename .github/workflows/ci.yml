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

  # The action observes its own repository.
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 40
    permissions:
      contents: read
      checks: write
      pull-requests: read
    defaults:
      run:
        shell: tiergate observe {0}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with: { node-version: 24 }
      - uses: ./
        with:
          mode: observe
          tiers: typecheck, unit, coverage, lint
          upload: true
      - run: npm ci --ignore-scripts
      - run: npm run typecheck
      - run: npm run lint
        if: ${{ !cancelled() }}
      - run: npm run coverage
        if: ${{ !cancelled() }}

  # Neither has been run yet, so they report and do not gate.
  other-systems:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 40
    continue-on-error: true
    permissions:
      contents: read
      checks: write
    defaults:
      run:
        shell: tiergate observe bash {0}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with: { node-version: 24 }
      - uses: ./
        with: { mode: observe, tiers: unit }
      - run: npm ci --ignore-scripts
      - run: npm test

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

  # The one required check.
  gate:
    needs: [everything, test, platform]
    if: always()
    runs-on: ubuntu-latest
    steps:
      # Only for `uses: ./`.
      - uses: actions/checkout@v7
      - uses: ./
        with:
          mode: merge
          needs: ${{ toJSON(needs) }}
          check: false
