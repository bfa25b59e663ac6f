import { randomUUID } from 'node:crypto';
import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Command } from '../model/command.js';
import { removeFile } from '../system/folders.js';
import type { ProcessTree } from '../system/process/tree.js';
import type { Redactor } from '../system/redaction.js';
import type { Additions } from './child-environment.js';
import type { RunContext } from './context.js';

export type Phase = 'setup' | 'run' | 'on-failure' | 'teardown' | 'verify-teardown';

/** What another process needs in order to clean up after a step. It holds nothing of the host's environment. */
export interface JournalEntry {
  readonly id: string;
  /** Absolute: where its commands run. */
  readonly directory: string;
  /** Absolute: the temporary folder that we made for it. */
  readonly folder: string;
  readonly additions: Additions;
  /** The variables whose values are redacted. */
  readonly secretNames: readonly string[];
  readonly timeoutMs: number;
  /** The commands that have not yet run to their end. */
  readonly owed: Readonly<Partial<Record<Phase, Command | null>>>;
  readonly trees: readonly (ProcessTree & { readonly phase: Phase })[];
  /** A teardown has failed, so the folder is to be kept. */
  readonly failed: boolean;
}

/** The steps that have begun and are not cleaned up. The file exists only while there are any. */
export class Journal {
  private readonly entries: Map<string, JournalEntry>;

  constructor(readonly file: string) {
    const saved = existsSync(file) ? (JSON.parse(readFileSync(file, 'utf8')) as JournalEntry[]) : [];
    this.entries = new Map(saved.map((entry) => [entry.folder, entry]));
  }

  list(): JournalEntry[] {
    return [...this.entries.values()];
  }

  put(entry: JournalEntry): void {
    this.entries.set(entry.folder, entry);
    this.save();
  }

  remove(entry: JournalEntry): void {
    this.entries.delete(entry.folder);
    this.save();
  }

  private save(): void {
    try {
      if (this.entries.size === 0) return removeFile(this.file);
      // Renamed into place, so that a kill at any moment leaves a whole file.
      writeFileSync(`${this.file}.new`, JSON.stringify(this.list()), { mode: 0o600 });
      renameSync(`${this.file}.new`, this.file);
    } catch {
      // The journal is a safety net: a full disk must not keep this process from tearing down.
    }
  }
}

const ofThisProcess = new Map<string, { journal: Journal; redactor: Redactor }>();

/** The run's journal. It lies outside the run's folder, which is often uploaded. */
export function journalOf(context: RunContext): Journal {
  const open = ofThisProcess.get(context.outputDirectory);
  if (open?.redactor === context.redactor) return open.journal;
  const journal = new Journal(join(tmpdir(), `tiergate-journal-${randomUUID()}.json`));
  ofThisProcess.set(context.outputDirectory, { journal, redactor: context.redactor });
  context.host.rememberTeardowns(journal.file);
  return journal;
}

/** If this very process wrote the journal: its redactor, which also knows what children asked to mask. */
export function redactorOf(journalFile: string): Redactor | undefined {
  return [...ofThisProcess.values()].find(({ journal }) => journal.file === journalFile)?.redactor;
}
