import { type NodeRunner, NODE_RUNNER, readRunner, rerun } from './runner.js';

/** It has no config and no default files, so only a script says how to run it. */
export const tape: NodeRunner = {
  ...NODE_RUNNER,
  id: 'tape',
  name: 'tape',
  main: /\/tape\/bin\/tape$/,
  hooked: true,
  runsOnImport: true,
  programs: ['tape'],
  read: ({ args }) =>
    readRunner(args, { valued: ['-r', '--require', '-i', '--ignore'], incidental: /^--strict$/ }),
  reproduce: rerun(['tape']),
};
