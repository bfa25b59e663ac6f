# yaml-language-server: $schema=docs/schemas/tiergate.schema.json
version: 1
tiers:
  unit: { timeout: 15m }
  coverage:
    run: npm run coverage
    reports: [coverage/jest/lcov.info, coverage/processes/lcov.info]
    timeout: 30m
coverage: { target: 90 }
