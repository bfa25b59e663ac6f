version: 2
updates:
  - package-ecosystem: github-actions
    directory: /
    schedule: { interval: monthly }
  # These are bundled, so a pull request from here needs `npm run bundle` before it passes.
  - package-ecosystem: npm
    directory: /
    schedule: { interval: weekly }
    groups:
      compatible: { update-types: [minor, patch] }
    ignore:
      # ncc cannot load it.
      - { dependency-name: typescript, versions: ['>=7'] }
      # The CLI supports Node 20.
      - { dependency-name: '@types/node', update-types: ['version-update:semver-major'] }
  # The oldest runners are pinned on purpose, so they are not here.
  - package-ecosystem: npm
    directories: [/__tests__/toolbox/newest-runners, /__tests__/toolbox/measure]
    schedule: { interval: monthly }
    groups:
      runners: { patterns: ['*'] }
  - package-ecosystem: pip
    directories: [/__tests__/toolbox/python-newest, /__tests__/toolbox/python-measure]
    schedule: { interval: monthly }
    groups:
      runners: { patterns: ['*'] }
