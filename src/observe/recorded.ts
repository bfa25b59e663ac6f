import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { namesIn } from '../system/files.js';
import { readNote, STARTED_FOLDER, STEPS_FOLDER, type StepEnd, type StepStart } from './job-folder.js';

/** What the wrapper kept of one step. */
export interface RecordedStep extends StepStart {
  readonly folder: string;
  /** Null if the step was killed, or still runs. */
  readonly end: StepEnd | null;
  /** By the clock of the file system, so that they can be compared with the times of reports. */
  readonly startedMs: number;
  readonly endedMs: number;
}

/** A program that started in a step. */
export interface StartedProgram {
  /** Absolute. */
  readonly directory: string;
  readonly words: readonly string[];
}

/** In the order in which they started. */
export function recordedSteps(jobFolder: string): RecordedStep[] {
  const steps = join(jobFolder, STEPS_FOLDER);
  return namesIn(steps)
    .sort()
    .flatMap((name) => {
      const folder = join(steps, name);
      const [start, end] = [readNote(folder, 'start.json'), readNote(folder, 'end.json')];
      const timeOf = (note: string): number => statSync(join(folder, note)).mtimeMs;
      if (!start) return [];
      const endedMs = end ? timeOf('end.json') : Date.now();
      return { ...start, folder, end, startedMs: timeOf('start.json'), endedMs };
    });
}

export function startedPrograms({ folder }: RecordedStep): StartedProgram[] {
  const started = join(folder, STARTED_FOLDER);
  return namesIn(started).flatMap((name) => {
    try {
      const [directory = '', ...words] = readFileSync(join(started, name), 'utf8').split('\0').slice(0, -1);
      return words.length > 0 ? { directory, words } : [];
    } catch {
      // A program under sudo wrote it for itself alone.
      return [];
    }
  });
}
