import { joinPath } from '../../model/paths.js';
import type { Task } from '../../model/repo.js';
import { lineAt } from '../../model/source-text.js';
import type { Source } from '../source.js';

// https://hexdocs.pm/mix/Mix.html#module-aliases
const ALIASES = /^( *)defp? aliases\b.*?^\1end\b|\baliases: *\[(?:[^[\]]|\[[^[\]]*\])*\]/ms;
const STRING = /"((?:[^"\\]|\\.)*)"/g;
const ALIAS =
  /(?<!\w)(?!aliases:|do:)(?:"([\w.:-]+)"|(\w+)):\s+(\[(?:"(?:[^"\\]|\\.)*"|[^"\]])*\]|"(?:[^"\\]|\\.)*"|&[\w./]+)/g;

export function mixTasks({ tree }: Source, directory: string): Task[] {
  const file = joinPath(directory, 'mix.exs');
  const text = (tree.read(file) ?? '').replace(/^ *#.*/gm, '');
  const block = ALIASES.exec(text);
  if (!block) return [];
  return [...block[0].matchAll(ALIAS)].map(({ 1: quoted, 2: bare = '', 3: steps = '', index }) => ({
    runner: 'mix',
    name: quoted ?? bare,
    file,
    line: lineAt(text, block.index + index),
    needs: [],
    script: [...steps.matchAll(STRING)].map(([, step = '']) => `mix ${step.replaceAll('\\"', '"')}`),
    opaque: /\w/.test(steps.replace(STRING, '')),
  }));
}
