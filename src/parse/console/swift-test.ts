import type { TestStatus } from '../../model/observation.js';
import type { ConsoleReader } from '../format.js';
import { secondsToMs } from '../tests/fields.js';
import { Roll } from './roll.js';

const STATUSES: Readonly<Record<string, TestStatus>> = { passed: 'PASS', failed: 'FAIL', skipped: 'SKIP' };

const XCTEST_RUN = /^Test Suite '(?:All|Selected) tests' (started|passed|failed)/;
/** `-[Module.Class name]` on macOS, `Class.name` elsewhere. */
const XCTEST_CASE =
  /^Test Case '(?:-\[\w+\.)?(\w+)[ .](\w+)\]?' (started|passed|failed|skipped)(?: \(([\d.]+) s)?/;
/** With `--parallel`, only a test that fails is printed again. */
const XCTEST_PARALLEL = /^\[(\d+)\/(\d+)\] Testing \w+\.(\w+)\/(\w+)/;
const XCTEST_FAILURE = /^(.+\.swift):(\d+): error: .+? : ([^]*)/m;
const XCTEST_OPERANDS = /XCTAssertEqual failed: \("(.*)"\) is not equal to \("(.*)"\)/;

export const xctestReader: ConsoleReader = {
  tools: ['swift-test'],
  start(emit) {
    const roll = new Roll('swift-test', emit, (output) => {
      const [, file, line, message = output] = XCTEST_FAILURE.exec(output) ?? [];
      const [, actual, expected] = XCTEST_OPERANDS.exec(message) ?? [];
      return {
        file,
        failedLine: Number(line) || undefined,
        message: message.trim() || undefined,
        expected,
        actual,
      };
    });
    let isParallel = false;
    return {
      line(text) {
        const run = XCTEST_RUN.exec(text)?.[1];
        const [, suite = '', name, event = '', seconds] = XCTEST_CASE.exec(text) ?? [];
        const [, place, total, parallelSuite = '', parallelName] = XCTEST_PARALLEL.exec(text) ?? [];
        if (place === '1' || (run === 'started' && !isParallel)) roll.begin();
        if (parallelName) {
          isParallel = true;
          roll.add({ name: parallelName, suite: [parallelSuite], status: 'PASS' });
          if (place === total) roll.summarise();
        } else if (name) {
          const status = STATUSES[event] ?? 'ERROR';
          roll.add({ name, suite: [suite], container: suite, status, durationMs: secondsToMs(seconds) });
        } else if (run && run !== 'started') roll.summarise();
        else if (!/^Test Suite |^\t Executed /.test(text)) roll.text(text);
      },
      end: () => roll.end(),
    };
  },
};

const TESTING_RUN = /^\S+ +Test run (?:(started)|with \d+ test)/;
const TESTING_EVENT =
  /^\S+ +Test (".+?"|\S+\)) (?:with \d+ test cases? )?(passed|failed|skipped|recorded an issue)\b(.*)/;
const TESTING_ISSUE = / at (\S+\.swift):(\d+):\d+: (.*)/;

/** Swift Testing names a test without its suite, so each result counts by itself. */
export const swiftTestingReader: ConsoleReader = {
  tools: ['swift-test'],
  start(emit) {
    const roll = new Roll('swift-test', emit, () => ({}));
    const issues = new Map<string, string>();
    let ended = 0;
    return {
      line(text) {
        const [run, started] = TESTING_RUN.exec(text) ?? [];
        const [, title, event = '', rest = ''] = TESTING_EVENT.exec(text) ?? [];
        const status = STATUSES[event];
        if (started) roll.begin();
        else if (run) roll.summarise();
        else if (title && !status) issues.set(title, issues.get(title) ?? rest);
        else if (title && status) {
          const [, file, line, message] =
            (status === 'FAIL' && TESTING_ISSUE.exec(issues.get(title) ?? '')) || [];
          const durationMs = secondsToMs(/ after ([\d.]+) s/.exec(rest)?.[1]);
          const name = title.replace(/^"|"$/g, '');
          roll.add(
            { name, suite: [], status, durationMs, message, file, failedLine: Number(line) || undefined },
            String(++ended),
          );
          issues.delete(title);
        }
      },
      end: () => roll.end(),
    };
  },
};
