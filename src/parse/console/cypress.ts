import { mochaEpilogue } from './mocha-epilogue.js';
import { readerOf } from './transcript.js';

const SPEC = /^ {2}Running: +(\S+)/;
const FIGURE = /^ {2}│ (Passing|Failing|Pending|Skipped): +(\d+) +│$/;

/** The box after each spec has the counts whatever the reporter; only Mocha's own reporters name the failures. */
export const cypressReader = readerOf({
  id: 'cypress',
  start(transcript) {
    let spec: string | undefined;
    const figures = new Map<string, number>();
    const figure = (name: string): number => figures.get(name) ?? 0;
    const epilogue = mochaEpilogue(transcript, () => spec);
    let isRunning = false;
    return (line) => {
      const [, name, count] = FIGURE.exec(line) ?? [];
      const nextSpec = SPEC.exec(line)?.[1];
      isRunning ||= line.trim() === '(Run Starting)';
      if (isRunning && nextSpec) {
        spec = nextSpec;
        transcript.began();
      } else if (spec && name) figures.set(name, Number(count));
      else if (spec && line.startsWith('  │ Spec Ran:')) {
        const skipped = figure('Pending') + figure('Skipped');
        const failed = Math.max(figure('Failing') - transcript.faultCount, 0);
        transcript.summary({ passed: figure('Passing'), failed, skipped });
        spec = undefined;
      } else return spec === undefined || epilogue(line);
      return true;
    };
  },
});
