import { hasFlag, operandsOf } from '../arguments.js';
import { proposeBy } from './proposals.js';
import { rerun } from './reproduce.js';
import { type NodeRunner, NODE_RUNNER, readRunner, type RunnerFlags, titlePattern } from './runner.js';
import { configTextOf } from './tool-config.js';

const CONFIG = { files: /^\.mocharc\.\w+$/, key: 'mocha', flags: ['--config'] };
const FLAGS: RunnerFlags = {
  valued:
    `-r --require -R --reporter -O --reporter-option --reporter-options -t --timeout -s --slow -u --ui -g --grep
    -f --fgrep --config --opts --file --ignore --exclude --extension --compilers --retries -j --jobs --loader --import
    -n --node-option --globals`.split(/\s+/),
  incidental:
    /^(--(no-)?(reporter|colors?|bail|exit|timeout|slow|full-trace|forbid|check-leaks|parallel|jobs)|-[ROtsbcCpj]$)/,
  watching: ['--watch', '-w'],
};

export const mocha: NodeRunner = {
  ...NODE_RUNNER,
  id: 'mocha',
  name: 'Mocha',
  main: /\/mocha\/bin\/_?mocha(\.c?js)?$/,
  hooked: true,
  programs: ['mocha', '_mocha', 'ts-mocha', 'electron-mocha'],
  read(call, survey) {
    const reading = readRunner(call.args, FLAGS);
    // A config's files are added to those of the command line.
    if (/\b(spec|recursive)\b/.test(configTextOf(call, CONFIG, survey))) return { ...reading, selects: [] };
    const isBare = call.args.length === 0 && !survey.repo.has(`${call.directory}/test/mocha.opts`);
    return isBare ? { ...reading, selects: ['test/*', 'test.*'] } : reading;
  },
  propose: proposeBy({ command: ['mocha'], config: CONFIG }),
  reproduce: rerun(['mocha'], {
    narrow: (test) => ['-g', titlePattern(test)],
    shortFilters: ['-g', '-f', '-i', '-R', '-O', '-p'],
    operands: (args) => operandsOf(args, FLAGS.valued),
  }),
  onlyTests: (tests, args) =>
    hasFlag(args, '-g', '--grep', '-f', '--fgrep', '-i', '--invert')
      ? null
      : [...args, '--grep', tests.map(titlePattern).join('|')],
};
