import type { TestObservation } from './observation.js';

export interface FailedTest extends Pick<TestObservation, 'name' | 'suite' | 'container' | 'selector'> {
  /** The test's own file, relative to the step's directory. */
  readonly file: string | null;
}

/** What of one step must run again. */
export interface FailedStep {
  readonly step: string;
  /** Absent where only the whole step will do. */
  readonly failed?: {
    readonly runner: string;
    readonly tests: readonly FailedTest[];
    /** The selectors of the tests that these may have kept from running. */
    readonly cutOff: readonly string[];
  };
}

/** What only the command line can ask of a run. */
export interface CliRequest {
  readonly failed: boolean;
  /** Those after `--`. */
  readonly args: readonly string[];
}

export interface RunRequest extends Pick<CliRequest, 'args'> {
  /** Null without `--failed`. */
  readonly failedSteps: readonly FailedStep[] | null;
}
