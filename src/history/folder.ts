import { randomUUID } from 'node:crypto';
import {
  existsSync,
  mkdirSync,
  readFileSync,
  renameSync,
  statSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { type HistoryFile, historyFileSchema, type PastRun } from '../model/history.js';
import { namesIn } from '../system/files.js';
import { removeFile } from '../system/folders.js';

// A file is written whole, and then moved into place. So runs at once cannot corrupt each other, and two folders merge by copying.

type Kind = HistoryFile['kind'];

const MOST_FILES: Readonly<Record<Kind, number>> = { run: 50, baseline: 20, step: 5000, tests: 1000 };
const MOST_BYTES = 20 * 1024 * 1024;
const OUR_FILE = /^(run|baseline|step|tests)-[\w-]+\.json$/;

export class HistoryFolder {
  /** The files that could not be read. */
  readonly damaged = new Set<string>();

  constructor(private readonly path: string) {}

  read<K extends Kind>(kind: K, key: string): Extract<HistoryFile, { kind: K }> | null {
    const name = `${kind}-${key}.json`;
    try {
      const document = JSON.parse(readFileSync(join(this.path, name), 'utf8')) as { version?: unknown };
      // A later release may share the folder.
      if (Number(document.version) > 1) return null;
      const file = historyFileSchema.parse(document);
      if (file.kind === kind) return file as Extract<HistoryFile, { kind: K }>;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === 'ENOENT') return null;
    }
    this.damaged.add(name);
    return null;
  }

  /** The newest first. */
  runs(): PastRun[] {
    const keys = namesIn(this.path).flatMap((name) => /^run-([\w-]+)\.json$/.exec(name)?.[1] ?? []);
    const newest = keys.sort().reverse().slice(0, MOST_FILES.run);
    return newest.flatMap((key) => this.read('run', key) ?? []);
  }

  /** Without a key, the file is named by the time. */
  write(file: HistoryFile, key = `${Date.now()}-${randomUUID().slice(0, 8)}`): void {
    const name = `${file.kind}-${key}.json`;
    const draft = join(this.path, `${file.kind}-draft-${randomUUID()}.tmp`);
    mkdirSync(this.path, { recursive: true });
    try {
      writeFileSync(draft, JSON.stringify(file));
      renameSync(draft, join(this.path, name));
      this.damaged.delete(name);
    } finally {
      removeFile(draft);
    }
  }

  /** Keeps a file that is still of use from being the oldest. */
  touch(kind: Kind, key: string): void {
    const path = join(this.path, `${kind}-${key}.json`);
    if (existsSync(path)) utimesSync(path, new Date(), new Date());
  }

  /** Removes what is damaged, and the oldest files past the limits. Other files in the folder are not ours. */
  prune(): void {
    const files = namesIn(this.path).flatMap((name) => {
      const kind = OUR_FILE.exec(name)?.[1] as Kind | undefined;
      const stats = kind && statSync(join(this.path, name), { throwIfNoEntry: false });
      return kind && stats?.isFile() ? { name, kind, size: stats.size, time: stats.mtimeMs } : [];
    });
    const room = { ...MOST_FILES, bytes: MOST_BYTES };
    for (const { name, kind, size } of files.sort((a, b) => b.time - a.time)) {
      if (this.damaged.has(name) || room[kind] === 0 || size > room.bytes) {
        removeFile(join(this.path, name));
        continue;
      }
      room[kind]--;
      room.bytes -= size;
    }
  }
}
