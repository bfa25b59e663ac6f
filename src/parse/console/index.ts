import type { ConsoleReader } from '../format.js';
import { avaReader } from './ava.js';
import { batsReader } from './bats.js';
import { buildErrorReaders } from './build-errors.js';
import { bunTestReader } from './bun-test.js';
import { ctestReader } from './ctest.js';
import { dartTestReader } from './dart-test.js';
import { denoTestReader } from './deno-test.js';
import { dotnetTestReader } from './dotnet-test.js';
import { exunitReader } from './exunit.js';
import { goTestReader } from './go-test.js';
import { gradleReader } from './gradle.js';
import { jasmineReader } from './jasmine.js';
import { jestReader } from './jest.js';
import { karmaReader } from './karma.js';
import { mavenReader } from './maven.js';
import { minitestReader } from './minitest.js';
import { cypressReader, mochaReader } from './mocha-epilogue.js';
import { nodeTestReader } from './node-test.js';
import { phpunitReader } from './phpunit.js';
import { playwrightReader } from './playwright.js';
import { pytestReader } from './pytest.js';
import { rspecReader } from './rspec.js';
import { cargoTestReader } from './rust/cargo-test.js';
import { nextestReader } from './rust/nextest.js';
import { swiftTestingReader, xctestReader } from './swift-test.js';
import { tapReader } from './tap.js';
import { testUnitReader } from './test-unit.js';
import { unittestReader } from './unittest.js';
import { uvuReader } from './uvu.js';
import { vitestReader } from './vitest.js';

export const consoleReaders: ConsoleReader[] = [
  avaReader,
  bunTestReader,
  cypressReader,
  denoTestReader,
  jasmineReader,
  jestReader,
  karmaReader,
  mochaReader,
  nodeTestReader,
  playwrightReader,
  tapReader,
  uvuReader,
  vitestReader,
  pytestReader,
  unittestReader,
  goTestReader,
  cargoTestReader,
  nextestReader,
  mavenReader,
  gradleReader,
  rspecReader,
  minitestReader,
  testUnitReader,
  phpunitReader,
  dotnetTestReader,
  ctestReader,
  batsReader,
  exunitReader,
  dartTestReader,
  xctestReader,
  swiftTestingReader,
  ...buildErrorReaders,
];
