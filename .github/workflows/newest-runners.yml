name: Weekly

# The listeners hook the runners' internals, which any release of a runner may change.
on:
  schedule:
    - cron: '17 5 * * 1'
  workflow_dispatch:

permissions:
  contents: read

jobs:
  listeners:
    runs-on: ubuntu-latest
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v7
        with: { persist-credentials: false }
      - uses: actions/setup-node@v7
        with: { node-version: latest }
      - uses: actions/setup-python@v7
        with: { python-version: 3.x }
      - uses: mamba-org/setup-micromamba@v2
      - run: bash .ci/newest-runners
  slow-tools:
    runs-on: ubuntu-latest
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v5
        with: { persist-credentials: false }
      - uses: actions/setup-node@v5
        with: { node-version: 24 }
      - uses: actions/setup-python@v6
        with: { python-version: 3.x }
      - uses: mamba-org/setup-micromamba@v2
      - run: bash .ci/slow-tools
