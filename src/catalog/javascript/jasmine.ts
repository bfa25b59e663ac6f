import { proposeBy } from './proposals.js';
import { rerun } from './reproduce.js';
import { type NodeRunner, NODE_RUNNER, readRunner, titlePattern } from './runner.js';

const FLAGS = { valued: [], incidental: /^--(no-)?(color|reporter|random|seed|fail-fast|parallel)/ };

export const jasmine: NodeRunner = {
  ...NODE_RUNNER,
  id: 'jasmine',
  name: 'Jasmine',
  main: /\/jasmine\/bin\/jasmine\.js$/,
  hooked: true,
  programs: ['jasmine', 'jasmine.js', 'jasmine-ts'],
  read: ({ args }) =>
    readRunner(
      args.filter((word) => !word.startsWith('JASMINE_CONFIG_PATH=')),
      FLAGS,
    ),
  propose: proposeBy({ command: ['jasmine'] }),
  reproduce: rerun(['jasmine'], { narrow: (test) => [`--filter=${titlePattern(test)}`] }),
};
