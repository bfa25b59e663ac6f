/** One line of a listener's file. Every runner process appends to a file of its own. */
export type ListenerEvent = StartEvent | TestEvent | EndEvent;

interface StartEvent {
  tiergate: 'start';
  /** The framework id. */
  runner: string;
  version?: string;
  /** The program that the runner runs on, such as `node`. */
  runtime?: string;
  runtimeVersion?: string;
  /** The absolute folder that the runner's relative paths start from. */
  directory: string;
  liftedThresholds?: boolean;
}

/** The fields mean what they do in the model's `TestObservation`. */
export interface TestEvent {
  tiergate: 'test';
  name: string;
  suite: string[];
  status: 'PASS' | 'FAIL' | 'ERROR' | 'SKIP';
  flaky?: boolean;
  outsideTest?: boolean;
  durationMs?: number;
  message?: string;
  stack?: string;
  expected?: string;
  actual?: string;
  file?: string;
  declaredLine?: number;
  failedLine?: number;
  selector?: string;
}

/** A start with no end is a runner that never finished. */
interface EndEvent {
  tiergate: 'end';
}
