import type { ConsoleReader } from '../format.js';
import { buildErrorReaders } from './build-errors.js';
import { ctestReader } from './ctest.js';
import { dartTestReader } from './dart-test.js';
import { dotnetTestReader } from './dotnet-test.js';
import { exunitReader } from './exunit.js';
import { goTestReader } from './go-test.js';
import { gradleReader } from './gradle.js';
import { mavenReader } from './maven.js';
import { minitestReader } from './minitest.js';
import { phpunitReader } from './phpunit.js';
import { pytestReader } from './pytest.js';
import { rspecReader } from './rspec.js';
import { cargoTestReader } from './rust/cargo-test.js';
import { nextestReader } from './rust/nextest.js';
import { swiftTestingReader, xctestReader } from './swift-test.js';
import { unittestReader } from './unittest.js';

export const otherReaders: readonly ConsoleReader[] = [
  pytestReader,
  unittestReader,
  goTestReader,
  cargoTestReader,
  nextestReader,
  mavenReader,
  gradleReader,
  rspecReader,
  minitestReader,
  phpunitReader,
  dotnetTestReader,
  ctestReader,
  exunitReader,
  dartTestReader,
  xctestReader,
  swiftTestingReader,
  ...buildErrorReaders,
];
