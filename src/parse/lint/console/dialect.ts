import type { DiagnosticObservation } from '../../../model/observation.js';

type Fields = Omit<DiagnosticObservation, 'kind' | 'category'> &
  Partial<Pick<DiagnosticObservation, 'category'>>;

/** Later lines may still add to it. Without a category it gets that of its step. */
export type Draft = { -readonly [Key in keyof Fields]: Fields[Key] };

/** True for a line that it has dealt with. */
export type Claim = (line: string) => boolean;

export interface Reading {
  /** The first of these tools that the command is known to start. */
  ran(...tools: readonly string[]): string | undefined;
  /** `continues` is offered the lines that follow, until it turns one down. */
  report(draft: Draft, continues?: Claim): void;
}

/** One way of printing diagnostics. It is offered the lines that no earlier dialect claimed. */
export type Dialect = (reading: Reading) => Claim;

export type Groups = Readonly<Record<string, string | undefined>>;

export function groupsOf(pattern: RegExp, line: string): Groups | undefined {
  return pattern.exec(line)?.groups;
}

export function placeOf({ file, line, column }: Groups): Pick<Draft, 'file' | 'line' | 'column'> {
  return { file, line: Number(line) || undefined, column: Number(column) || undefined };
}
