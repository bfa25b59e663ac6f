// To tell the line of a test, Jest parses the source map of its file, which can add a sixth to the time of a run.
// Only a failure needs that line. https://jestjs.io/docs/configuration#testenvironment-string
import { watchTestFiles } from './jest-workers.cjs';

interface CircusEvent {
  readonly name: string;
  readonly test?: { readonly errors: readonly unknown[] };
}

interface Environment {
  handleTestEvent?(event: CircusEvent, state: { includeTestLocationInResult: boolean }): unknown;
}

/** Turns the lines off for each test file, until something in it fails. */
export function start(): void {
  watchTestFiles({
    begin({ config, environment: given }) {
      if (!config.tiergateLocatesOnlyFailures) return;
      const environment = given as Environment;
      const own = environment.handleTestEvent?.bind(environment);
      environment.handleTestEvent = (event, state) => {
        if (event.name === 'include_test_location_in_result') state.includeTestLocationInResult = false;
        if ('error' in event || event.test?.errors.length) state.includeTestLocationInResult = true;
        return own?.(event, state);
      };
    },
  });
}
