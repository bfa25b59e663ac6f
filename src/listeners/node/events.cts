/** One line of a listener's file. Every runner process appends to a file of its own. */
export type ListenerEvent = StartEvent | TestEvent | DroppedEvent | LoadedEvent | EndEvent;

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
  pid?: number;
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
  laterErrors?: string[];
  output?: string;
  expected?: string;
  actual?: string;
  file?: string;
  declaredLine?: number;
  failedLine?: number;
  selector?: string;
  filtered?: boolean;
  rerunWith?: string;
}

/** A test that a filter or a focus left out, and that the runner does not count. */
export interface DroppedEvent extends Pick<TestEvent, 'name' | 'suite' | 'file'> {
  tiergate: 'dropped';
}

/** Files that the runner loaded, for one that credits a test to the file which imported it. */
interface LoadedEvent {
  tiergate: 'loaded';
  files: string[];
}

/** A start with no end is a runner that never finished. */
interface EndEvent {
  tiergate: 'end';
}

/** One line of a `.process` file, which records how a runner's process exited. Later lines add to earlier ones. */
export interface ExitEntry {
  directory?: string;
  /** The program and its arguments. */
  command?: string[];
  /** Only if the results folder has a folder named `keep-environment`, since it may hold secrets. */
  env?: NodeJS.ProcessEnv;
  pid?: number;
  parent?: number;
  /** Absent until the process has exited. */
  exitCode?: number;
  /** Absent if it reported no run. */
  tests?: number;
  failures?: number;
  /** The test files that it skipped, because they had passed on the same inputs. */
  unaffected?: number;
}
