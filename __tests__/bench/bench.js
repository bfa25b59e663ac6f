// npm run bench -- [--only reports|output|overhead|detection] [FOLDER OF ANOTHER ACTION]…
import process from 'node:process';
import { parseArgs } from 'node:util';
import { benchDetection } from './detection.js';
import { print } from './measure.js';
import { benchReports } from './reports.js';
import { benchOutput, benchOverhead } from './running.js';

const { values, positionals: peers } = parseArgs({
  allowPositionals: true,
  options: { only: { type: 'string' } },
});
const benches = {
  reports: benchReports,
  output: benchOutput,
  overhead: benchOverhead,
  detection: benchDetection,
};

print('Work', `Node ${process.version}`);
print('---', '---');
for (const [name, bench] of Object.entries(benches)) {
  if (!values.only || values.only === name) await bench(peers);
}
