// Stands in for `go test`: asks for JSON events, keeps them, and prints the usual text.
import { closeSync, openSync, writeSync } from 'node:fs';
import { resultsFile, run, serve, type Exit, type Settings } from '../shims/launch.cjs';
import { argumentsOf, hasFlag, parseGoTest, withFlag, type GoTest } from './arguments.cjs';
import { createConsole, type GoEvent, type Style } from './console.cjs';
import { narrow } from './narrowing.cjs';

const FLAGS_THAT_RUN_NO_TEST = ['c', 'n', 'list', 'h', 'help'];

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

async function hear(test: GoTest, settings: Settings): Promise<Exit> {
  const printer = hasFlag(test, 'json') ? null : textPrinter(styleOf(test));
  const events = openSync(resultsFile(settings, 'go-test', 'jsonl'), 'w');
  const args = argumentsOf(withFlag(withProfile(test, settings), 'json', 'true'));
  const stdout = (text: string): void => {
    writeSync(events, text);
    (printer ?? process.stdout).write(text);
  };
  const exit = await run('go', args, { runsTests: true, stdout });
  printer?.end();
  closeSync(events);
  return exit;
}

async function hearAll(tests: readonly GoTest[], settings: Settings): Promise<Exit> {
  let worst: Exit = { code: 0, signal: null };
  for (const test of tests) {
    const exit = await hear(test, settings);
    if (exit.signal) return exit;
    if (exit.code !== 0) worst = exit;
  }
  return worst;
}

serve(({ args, settings }) => {
  const test = parseGoTest(args);
  return test && !hasFlag(test, ...FLAGS_THAT_RUN_NO_TEST) ? hearAll(narrow(test, settings), settings) : null;
});
