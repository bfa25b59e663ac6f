// npm run bench -- [--only reports|merge|output|overhead|observe|workspace|detection|replay] [--tests 100|100000|1000000] [FOLDER OF ANOTHER ACTION]…
import process from 'node:process';
import { parseArgs } from 'node:util';
import { benchDetection } from './detection.js';
import { print } from './measure.js';
import { benchMerge } from './merging.js';
import { benchObserve } from './observing.js';
import { benchReplay, REPLAY_OPTIONS } from './replay.js';
import { benchReports } from './reports.js';
import { benchOutput, benchOverhead } from './running.js';
import { benchWorkspace } from './workspace.js';

const { values, positionals: peers } = parseArgs({
  allowPositionals: true,
  options: { only: { type: 'string' }, tests: { type: 'string' }, ...REPLAY_OPTIONS },
});
const benches = {
  reports: benchReports,
  merge: benchMerge,
  output: benchOutput,
  overhead: benchOverhead,
  observe: benchObserve,
  workspace: benchWorkspace,
  detection: benchDetection,
  replay: benchReplay,
};

print('Work', `Node ${process.version}`);
print('---', '---');
for (const [name, bench] of Object.entries(benches)) {
  if (!values.only || values.only === name)
    await bench({ peers, options: values, size: Number(values.tests ?? 0) });
}
