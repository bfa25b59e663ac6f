// Stands in for `go test`: asks for JSON events, keeps them, and prints the usual text.
import { closeSync, createReadStream, openSync, writeSync } from 'node:fs';
import { createInterface } from 'node:readline';
import type { ListenerEvent } from '../node/events.cjs';
import { recordingExit, resultsFile, run, serve, type Exit, type Settings } from '../shims/launch.cjs';
import { argumentsOf, flagValue, hasFlag, parseGoTest, withFlag, type GoTest } from './arguments.cjs';
import { createConsole, type GoEvent, type Style } from './console.cjs';
import { runGotestsum } from './gotestsum.cjs';
import { narrow } from './narrowing.cjs';
import { withoutVerbosity } from './verbosity.cjs';

const FLAGS_THAT_RUN_NO_TEST = ['c', 'n', 'h', 'help'];
/** The usual way to compile tests, or to run only benchmarks. */
const MATCHES_NO_TEST = /^(\^\$|\$\^|-|none|x{3,})$/i;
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

async function tallyOf(file: string): Promise<{ tests?: number; failures: number }> {
  const counts = { run: 0, fail: 0, idle: 0 };
  for await (const line of createInterface({ input: createReadStream(file) })) {
    const action = /"Action":"(run|fail)"/.exec(line)?.[1];
    if (action) counts[action as keyof typeof counts] += 1;
    else if (line.includes('"Output":"ok ')) counts.idle += 1;
  }
  // Packages without test files are no empty run: scripts loop over `go list ./...`.
  return { tests: counts.run + counts.idle > 0 ? counts.run : undefined, failures: counts.fail };
}

async function runWithEvents(test: GoTest, events: number): Promise<Exit> {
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
async function hearAll(tests: readonly GoTest[], settings: Settings, file: string): Promise<Exit> {
  const events = openSync(file, 'w');
  if (tests.length === 0) writeSync(events, NO_TESTS.map((event) => `${JSON.stringify(event)}\n`).join(''));
  let worst: Exit = { code: 0, signal: null };
  for (const test of tests) {
    const exit = await runWithEvents(withProfile(test, settings), events);
    if (exit.code !== 0) worst = exit;
    if (exit.signal) break;
  }
  closeSync(events);
  return worst;
}

serve((call) => {
  const test = parseGoTest(call.args);
  if (!test) return runGotestsum(call);
  if (hasFlag(test, ...FLAGS_THAT_RUN_NO_TEST)) return null;
  const { settings } = call;
  const file = resultsFile(settings, 'go-test', 'jsonl');
  // A listing prints `ok` for each package, which the console would take for a pass.
  if (hasFlag(test, 'list')) return hearAll([], settings, file).then(() => run('go', call.args));
  const wantsTests = !MATCHES_NO_TEST.test(flagValue(test, 'run') ?? '');
  return recordingExit(settings, 'go-test', async () => {
    const exit = await hearAll(narrow(withoutVerbosity(test, call.folder), settings), settings, file);
    return { ...exit, ...(await tallyOf(file)), ...(!wantsTests && { tests: undefined }) };
  });
});
