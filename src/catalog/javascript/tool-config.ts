import type { Evidence } from '../../model/harness.js';
import { joinPath } from '../../model/paths.js';
import { flagValue } from '../arguments.js';
import type { Call } from '../program.js';
import { evidenceAt, fileIn, type Survey } from '../survey.js';
import { packageAt } from './workspace.js';

/** Where a tool's settings may be. */
export interface ConfigPlaces {
  readonly files: RegExp;
  /** Its key in package.json. */
  readonly key?: string;
  readonly flags?: readonly string[];
}

/** A config may be a program, which detection never runs, so it is only searched as text. */
export interface ToolConfig {
  readonly file: string;
  readonly text: string;
}

const COMMENT = /^\s*(\/\/|#).*$|^\s*\/\*[\s\S]*?\*\//gm;

export function configIn(directory: string, places: ConfigPlaces, survey: Survey): ToolConfig | null {
  const file = fileIn(survey, directory, places.files);
  if (file) return configAt(file, survey);
  const inline = places.key === undefined ? undefined : packageAt(directory, survey)[places.key];
  return inline === undefined
    ? null
    : { file: joinPath(directory, 'package.json'), text: JSON.stringify(inline) };
}

export function configAt(file: string, { repo }: Survey): ToolConfig {
  return { file, text: (repo.read(file) ?? '').replace(COMMENT, '') };
}

/** The text of the config that a call uses; empty if it has none. */
export function configTextOf({ args, directory }: Call, places: ConfigPlaces, survey: Survey): string {
  const named = flagValue(args, ...(places.flags ?? ['--config', '-c']));
  return (
    (named ? configAt(joinPath(directory, named), survey) : configIn(directory, places, survey))?.text ?? ''
  );
}

export function configEvidence({ file }: ToolConfig, name: string, { repo }: Survey): Evidence {
  const what = `configures ${name}`;
  return file.endsWith('package.json')
    ? evidenceAt(repo, file, { text: new RegExp(`"${name}\\w*"\\s*:\\s*[{"](?![~^\\d])`, 'i'), what })
    : { file, line: null, what };
}

/** A setting that is written as `name: true`, in any of JavaScript, JSON, YAML and TOML. */
export function isOn(text: string, name: string): boolean {
  return new RegExp(`\\b${name}["']?\\s*[:=]\\s*true`).test(text);
}

/** A percentage after `lines`. jest takes a negative number as a count of lines, which is none. */
export function linesThreshold(text: string): number | null {
  const [, value] = /\blines["']?\s*[:=]\s*["']?(\d+(?:\.\d+)?)/.exec(text) ?? [];
  return value === undefined ? null : Number(value);
}

/** The strings of the lists, or the single strings, that follow these keys. */
export function stringsOf(text: string, keys: string): string[] {
  const values = text.matchAll(
    new RegExp(`\\b(?:${keys})["']?\\s*:\\s*(\\[(?:"[^"]*"|'[^']*'|[^\\]"'])*\\]|"[^"]*"|'[^']*')`, 'g'),
  );
  return [...values].flatMap(([, value = '']) =>
    [...value.matchAll(/["'`]([^"'`]*)["'`]/g)].map(([, item = '']) => item),
  );
}
