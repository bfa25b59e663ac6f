// Stands in for `cargo mutants`, and adds a diff of the changed lines: https://mutants.rs/in-diff.html
import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { run, serve, textOf } from '../shims/launch.cjs';

type Lines = Record<string, [number, number][]>;

/** The diff's paths start at the workspace's root, wherever cargo is called. */
function workspaceRoot(args: readonly string[]): string {
  const words = args.flatMap((word) => word.split(/(?<=^--[\w-]+)=/));
  const valueOf = (...flags: string[]): string | undefined =>
    words.find((_, index) => flags.includes(words[index - 1] ?? ''));
  const manifest = valueOf('--manifest-path');
  const cwd = manifest ? dirname(manifest) : valueOf('-d', '--dir');
  const { stdout } = spawnSync('cargo', ['locate-project', '--workspace', '--message-format=plain'], {
    cwd,
    encoding: 'utf8',
  });
  return dirname(stdout?.trim() ?? '');
}

function diffOf(path: string, source: readonly string[], ranges: Lines[string]): string[] {
  let added = 0;
  const hunks = ranges.flatMap(([first, last]) => {
    const lines = source.slice(first - 1, last).map((line) => `+${line}`);
    const header = `@@ -${first - 1 - added},0 +${first},${lines.length} @@`;
    added += lines.length;
    return [header, ...lines];
  });
  return [`--- a/${path}`, `+++ b/${path}`, ...hunks];
}

serve(({ program, args, folder }) => {
  const verb = args.findIndex((word) => !word.startsWith('+'));
  if (args[verb] !== 'mutants') return null;
  const root = workspaceRoot(args);
  const diff = Object.entries(JSON.parse(textOf(join(folder, 'lines.json'))) as Lines).flatMap(
    ([file, ranges]) => {
      const path = relative(root, file).replace(/\\/g, '/');
      return path.startsWith('../') ? [] : diffOf(path, textOf(file).split(/\r?\n/), ranges);
    },
  );
  const file = join(folder, 'changed.diff');
  writeFileSync(file, diff.map((line) => `${line}\n`).join(''));
  return run(program, [...args.slice(0, verb + 1), '--in-diff', file, ...args.slice(verb + 1)]);
});
