// Sets tap's output options through its variables:
// https://node-tap.org/cli/
import { readFileSync, writeFileSync } from 'fs';
import { withdraw } from './environment.cjs';
import type { Sighting } from './hook.cjs';
import { quietly } from './patch.cjs';
import { versionOf } from './recorder.cjs';
import { resultsFile } from './results-file.cjs';

/** Wherever the project may have set tap's options. */
function optionsText(): string {
  const { argv, env } = process;
  const manifest = quietly(() => JSON.parse(readFileSync('package.json', 'utf8')) as { tap?: unknown });
  const variables = Object.entries(env).filter(([name]) => name.startsWith('TAP_'));
  const config = quietly(() => readFileSync('.taprc', 'utf8'));
  return ['', ...argv.slice(2), JSON.stringify([manifest?.tap, variables]), config].join(' ');
}

/** tap can write its raw TAP to one file beside its report. Where it may not, an empty file asks for the console. */
export function listen({ settings, file }: Sighting): void {
  withdraw(settings);
  const options = optionsText();
  const report = resultsFile(settings, 'tap', 'tap');
  // From tap 18 the file doubles each line of a console that shows raw TAP, as a pipe does by default.
  const wouldDouble =
    parseInt(versionOf(file) ?? '') >= 18 && !/(?: -R|reporter)[^\w-]*(?!tap\b)\w/i.test(options);
  if (wouldDouble || / -o|output[-_]file/i.test(options)) writeFileSync(report, '');
  else process.argv.splice(2, 0, `--output-file=${report}`);
}
