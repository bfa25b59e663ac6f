// Stands in for `go test`: asks for JSON events, keeps them, and prints the usual text.
import { closeSync, openSync, writeSync } from 'node:fs';
import type { ListenerEvent } from '../node/events.cjs';
import { resultsFile, run, serve, type Exit, type Settings } from '../shims/launch.cjs';
import { argumentsOf, hasFlag, parseGoTest, withFlag, type GoTest } from './arguments.cjs';
import { createConsole, type GoEvent, type Style } from './console.cjs';
import { runGotestsum } from './gotestsum.cjs';
import { narrow } from './narrowing.cjs';

const FLAGS_THAT_RUN_NO_TEST = ['c', 'n', 'list', 'h', 'help'];
const NO_TESTS: ListenerEvent[] = [
  { tiergate: 'start', runner: 'go-test', directory: process.cwd() },
  { tiergate: 'end' },
];

function styleOf(test: GoTest): Style {
  if (hasFlag(test, 'v', 'bench', 'fuzz')) return 'verbose';
  return test.packages.length === 0 ? 'local' : 'quiet';
}

function eventIn(line: string): GoEvent | null {
  try {
    return line.startsWith('{') ? (JSON.parse(line) as GoEvent) : null;
  } catch {
    return null;
  }
}

function textPrinter(style: Style): { write(text: string): void; end(): void } {
  const output = createConsole(style);
  let unfinished = '';
  return {
    write(text) {
      const lines = (unfinished + text).split('\n');
      unfinished = lines.pop() ?? '';
      for (const line of lines) {
        const event = eventIn(line);
        if (event) output.show(event);
        else process.stdout.write(`${line}\n`);
      }
    },
    end: () => output.end(),
  };
}

/** `-cover` alone prints a percentage for each package, from which no total follows. */
function withProfile(test: GoTest, settings: Settings): GoTest {
  const lacksProfile =
    hasFlag(test, 'cover', 'covermode', 'coverpkg') && !hasFlag(test, 'coverprofile', 'fuzz');
  return lacksProfile ? withFlag(test, 'coverprofile', resultsFile(settings, 'go-cover', 'out')) : test;
}

async function hear(test: GoTest, events: number): Promise<Exit> {
  const printer = hasFlag(test, 'json') ? null : textPrinter(styleOf(test));
  const stdout = (text: string): void => {
    writeSync(events, text);
    (printer ?? process.stdout).write(text);
  };
  const exit = await run('go', argumentsOf(withFlag(test, 'json', 'true')), { runsTests: true, stdout });
  printer?.end();
  return exit;
}

/** One file for one call, even if none of its tests is wanted: a rerun is checked by how many calls it made. */
async function hearAll(tests: readonly GoTest[], settings: Settings): Promise<Exit> {
  const events = openSync(resultsFile(settings, 'go-test', 'jsonl'), 'w');
  if (tests.length === 0) writeSync(events, NO_TESTS.map((event) => `${JSON.stringify(event)}\n`).join(''));
  let worst: Exit = { code: 0, signal: null };
  for (const test of tests) {
    const exit = await hear(withProfile(test, settings), events);
    if (exit.code !== 0) worst = exit;
    if (exit.signal) break;
  }
  closeSync(events);
  return worst;
}

serve((call) => {
  const test = parseGoTest(call.args);
  if (!test) return runGotestsum(call);
  return hasFlag(test, ...FLAGS_THAT_RUN_NO_TEST)
    ? null
    : hearAll(narrow(test, call.settings), call.settings);
});
