import { joinPath } from '../../model/paths.js';
import { flagValue, hasFlag, withoutFlags } from '../arguments.js';
import { evidenceAt } from '../survey.js';
import type { Tool } from '../tool.js';

const TEST_TARGET = /^(?!\s*\/\/).*\.testTarget\s*\(/m;

export const swiftTest: Tool = {
  id: 'swift-test',
  name: 'swift test',
  tiers: ['unit'],
  countsTests: true,
  runtimeVersion: ['swift', '--version'],
  programs: ['swift'],
  read({ args, directory, path }) {
    if (args[0] !== 'test') return null;
    if (args[1] === 'list' || hasFlag(args, '--list-tests', '-l', '--show-codecov-path'))
      return { role: 'idle' };
    const elsewhere = flagValue(args, '--package-path');
    if (elsewhere) {
      const words = [path, ...withoutFlags(args, /^--package-path$/, ['--package-path'])];
      return { launches: [{ words, directory: joinPath(directory, elsewhere) }] };
    }
    return {
      role: 'unit',
      suite: withoutFlags(args, /^(-v|--(verbose|parallel|enable-code-coverage|xunit-output))$/, [
        '--xunit-output',
      ]),
    };
  },
  propose({ manifest }, { repo }) {
    if (!TEST_TARGET.test(repo.read(manifest) ?? '')) return [];
    const evidence = [evidenceAt(repo, manifest, { text: TEST_TARGET, what: 'declares a test target' })];
    return [{ tier: 'unit', command: ['swift', 'test'], evidence }];
  },
  reproduce({ name }) {
    const method = /^\w+(?=$|\()/.exec(name)?.[0];
    return method ? ['swift', 'test', '--filter', method] : null;
  },
};
