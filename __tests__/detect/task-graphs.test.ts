import { expect, test } from '@jest/globals';
import { createContext } from '../../src/detect/context.js';
import { MAX_CALLS } from '../../src/detect/script/cmd-script.js';
import { EQUIPPED_MACHINE } from '../../src/system/machine.js';
import { repoWith, type Texts } from '../support/in-memory.js';
import { detected, linesOf } from './detected.js';

const upTo = (count: number) => Array.from({ length: count }, (_, index) => index);

function read(files: Texts, command: string) {
  return createContext({ repo: repoWith(files), machine: EQUIPPED_MACHINE, base: '.', ignore: [] }).read(
    command,
    '.',
  );
}

/** For each task, those that it calls. Cycles and repeats are allowed. */
function randomGraph(seed: number) {
  let state = seed * 7919;
  const below = (limit: number) => (state = (state * 48271) % 2147483647) % limit;
  const size = 2 + below(13);
  return upTo(size).map(() => upTo(below(6)).map(() => below(size)));
}

function reachedIn(graph: number[][]) {
  const reached = new Set([0]);
  for (const task of reached) graph[task].forEach((next) => reached.add(next));
  return [...reached].map(String).sort();
}

test.each(upTo(40).map((index) => index + 1))(
  'the graph of seed %i is read whole, in proportion to its size',
  (seed) => {
    const graph = randomGraph(seed);
    const Makefile = graph.map(
      (needs, task) => `t${task}: ${needs.map((need) => `t${need}`).join(' ')}\n\techo ${task}\n`,
    );
    const made = read({ Makefile: Makefile.join('') }, 'make t0').map(({ call }) => call.args[0]);
    expect(made.sort()).toEqual(reachedIn(graph));

    const scripts = Object.fromEntries(
      graph.map((calls, task) => [
        `t${task}`,
        [...calls.map((next) => `npm run t${next}`), `echo ${task}`].join(' && '),
      ]),
    );
    const run = read({ 'package.json': JSON.stringify({ scripts }) }, 'npm run t0').map(
      ({ call }) => call.args[0],
    );
    expect([...new Set(run)].sort()).toEqual(reachedIn(graph));
    expect(run.length).toBeLessThanOrEqual(3 * graph.length);
  },
);

test('prerequisites that many targets share do not hide the tests', () => {
  const targets = upTo(60).map((index) => `t${index + 2}: t${index + 1} t${index}\n\t@echo x\n`);
  const Makefile = `test: t61\n\tgo test ./...\nt0 t1:\n${targets.join('')}`;
  expect(linesOf(detected({ Makefile, 'go.mod': 'module a\n', 'a_test.go': '' }))).toEqual([
    'unit$ make test',
  ]);
});

test('a command past the limit is cut, and says so', () => {
  // Each level doubles the sets of variables, so no two visits are alike.
  const call = (level: number, value: number) => `V${level}=${value} npm run t${level + 1}`;
  const scripts = Object.fromEntries(
    upTo(20).map((level) => [`t${level}`, `${call(level, 0)} && ${call(level, 1)}`]),
  );
  const found = read(
    { 'package.json': JSON.stringify({ scripts: { ...scripts, t20: 'echo x' } }) },
    'npm run t0',
  );
  expect(found.length).toBeLessThan(MAX_CALLS);
  expect(found.at(-1)).toMatchObject({
    understood: false,
    call: { path: expect.stringContaining('beyond the limit') },
  });
});

test('functions and variables that double at each line end too', () => {
  const functions = upTo(40).map((level) => `f${level}() { f${level + 1}; f${level + 1}; }\n`);
  expect(read({}, `${functions.join('')}f0`).at(-1)?.understood).toBe(false);
  expect(read({}, `a=x\n${'a=$a$a\n'.repeat(60)}echo $a`)).toHaveLength(1);
  const variables = upTo(12).map((level) => `V${level} = ${`$(V${level + 1})`.repeat(10)}\n`);
  expect(read({ Makefile: `${variables.join('')}all:\n\techo $(V0)\n` }, 'make all')).toHaveLength(1);
});
