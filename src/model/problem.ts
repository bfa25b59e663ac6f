export const ERROR_CATEGORIES = [
  'DEPENDENCY_MISSING',
  'BUILD_FAILURE',
  'VALIDATION_ERROR',
  'RUNTIME_ERROR',
  'BLOCKED',
] as const;

type ErrorCategory = (typeof ERROR_CATEGORIES)[number];

/** Why work could not be carried out, and what the user can do about it. Both are whole sentences. */
export interface Blocker {
  readonly cause: string;
  readonly remedy: string;
  readonly category: ErrorCategory;
  readonly file?: string;
  readonly line?: number;
  /** What is missing is a file of the project, which a build or a set-up may yet make. */
  readonly buildable?: boolean;
}

/** `detail` ends the sentence "The disk is full: …". */
export function fullDisk(detail: string): Blocker {
  return {
    cause: `The disk is full: ${detail}.`,
    remedy: 'Free some space, or use a larger disk.',
    category: 'RUNTIME_ERROR',
  };
}

/** A fault in what the user gave us: shown as its cause and remedy, never as a stack trace. */
export class Problem extends Error {
  constructor(readonly blocker: Blocker) {
    super(`${blocker.cause} ${blocker.remedy}`);
  }
}

/** A wrong input, flag or config file: the CLI exits with 2. */
export class UsageProblem extends Problem {
  constructor(cause: string, remedy: string, place: Pick<Blocker, 'file' | 'line'> = {}) {
    super({ cause, remedy, category: 'VALIDATION_ERROR', ...place });
  }
}

/** Not `instanceof Error`, which fails for errors from another realm. */
export function messageOf(error: unknown): string {
  return typeof error === 'object' && error !== null && 'message' in error
    ? String(error.message)
    : String(error);
}
