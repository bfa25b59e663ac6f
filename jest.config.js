const shared = {
  testEnvironment: 'node',
  roots: ['<rootDir>/__tests__', '<rootDir>/src'],
  modulePathIgnorePatterns: ['<rootDir>/__tests__/fixtures/', '<rootDir>/__tests__/toolbox/'],
  extensionsToTreatAsEsm: ['.ts'],
  moduleNameMapper: { '^(\\.{1,2}/.*)\\.js$': '$1' },
  transform: { '\\.ts$': ['ts-jest', { useESM: true }] },
};

export default {
  // Real runners and compilers are slow to start on a busy machine.
  testTimeout: 240_000,
  maxWorkers: '100%',
  globalSetup: '<rootDir>/__tests__/support/build.js',
  projects: [
    {
      ...shared,
      displayName: 'unit',
      testMatch: ['<rootDir>/__tests__/**/*.test.ts', '!**/*.integration.test.ts', '!**/weekly/**'],
    },
    { ...shared, displayName: 'integration', testMatch: ['<rootDir>/__tests__/**/*.integration.test.ts'] },
    { ...shared, displayName: 'weekly', testMatch: ['<rootDir>/__tests__/weekly/*.test.ts'] },
  ],
};
