import { mochaEpilogue } from './mocha-epilogue.js';
import { readerOf } from './transcript.js';

export const mochaReader = readerOf({
  id: 'mocha',
  start(transcript) {
    const epilogue = mochaEpilogue(transcript, () => undefined);
    let isCypress = false;
    return (line) => {
      // Cypress prints through Mocha, and has a reader of its own.
      isCypress = line.trim() === '(Run Starting)' || (isCypress && line.trim() !== '(Run Finished)');
      if (isCypress) return true;
      const loadError = /^ Exception during run: (.*)/.exec(line)?.[1];
      if (!loadError) return epilogue(line);
      transcript.provisionalSummary(() => ({ passed: 0, failed: 0, skipped: 0 }));
      transcript.failure({ name: 'Loading the test files', suite: [], outsideTest: true });
      transcript.text(loadError);
      return true;
    };
  },
});
