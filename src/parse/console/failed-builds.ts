import type { ConsoleReader } from '../format.js';
import { errorOutsideTests } from '../tests/failure.js';

/** The first group of `verdict` says why. */
function readerOf(tool: string, verdict: RegExp): ConsoleReader {
  return {
    tools: [tool],
    start(emit) {
      let isSaid = false;
      return {
        line(text) {
          const message = isSaid ? undefined : verdict.exec(text)?.[1];
          if (message === undefined) return;
          isSaid = true;
          emit(errorOutsideTests(tool, { message }));
        },
        end() {},
      };
    },
  };
}

/** A wrapper script starts these tools, so no shim learns their exit code. Only their log tells of a failed build. */
export const failedBuildReaders: readonly ConsoleReader[] = [
  readerOf(
    'maven',
    /^\[ERROR\] ((?:Failed to execute goal|The build could not read|Could not find the selected project|The goal you specified requires a project|Unknown lifecycle phase|POM file .* specified with) .*)/,
  ),
  readerOf('gradle', /^FAILURE: (Build (?:failed with an exception|completed with \d+ failures)\.)/),
];
