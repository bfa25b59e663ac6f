import { mayBeTestCode } from '../catalog/languages/test-files.js';
import { fileNameOf } from '../model/paths.js';
import type { Frame } from './frames.js';

/** A frame in a file of the repository. */
export interface OwnFrame {
  readonly file: string;
  readonly line: number;
  readonly kind: Frame['kind'];
  /** That line of the file. */
  readonly source: string;
}

const GO_LOGS = /\.(?:Log|Skip)f?\(/;
const GO_FAILS = /\.(?:Error|Fatal)f?\(|\b(?:assert|require)\.\w+\(/;

/** Go prints `t.Log` and `t.Error` alike, so the source decides. Of calls to helpers, the last is the likeliest. */
function inOrderOfTrust(frames: readonly OwnFrame[]): OwnFrame[] {
  const logged = frames.filter(({ kind, source }) => kind === 'go-log' && !GO_LOGS.test(source));
  return [
    ...logged.filter(({ source }) => GO_FAILS.test(source)),
    ...frames.filter(({ kind }) => kind === 'call'),
    ...logged.reverse(),
    ...frames.filter(({ kind }) => kind === 'mention'),
  ];
}

/** The innermost frame of the test's own file; else of any test file; else of the repository. */
export function failingFrame(frames: readonly OwnFrame[], testFile: string | null): OwnFrame | undefined {
  const trusted = inOrderOfTrust(frames);
  return (
    trusted.find(({ file }) => file === testFile) ??
    trusted.find(({ file }) => mayBeTestCode(fileNameOf(file))) ??
    trusted.find(({ file }) => mayBeTestCode(file)) ??
    trusted[0]
  );
}
