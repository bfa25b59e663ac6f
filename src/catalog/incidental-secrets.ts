/** Secrets for uploading results and for caches, without which tests pass all the same. */
export const INCIDENTAL_SECRET =
  /^(GITHUB|GH|CODECOV|COVERALLS|CODACY|SONAR|TURBO|NX|NPM|NODE_AUTH|DEVELOCITY|GRADLE|CC_TEST)_|RECORD_KEY|PROJECT_ID$/;
