import { levelOf } from '../levels.js';
import { groupsOf, placeOf, type Draft } from './dialect.js';
import { UNFORMATTED } from './formatters.js';

const COMMAND = /^::(?<level>error|warning|notice) (?<properties>.*?)::(?<message>.*)/;

/** On GitHub, oxlint prints its diagnostics only as annotations, and Biome and PHPStan print them so as well. */
export function annotationIn(text: string): Draft | null {
  const { level, properties, message = '' } = groupsOf(COMMAND, text) ?? {};
  if (!level || !properties) return null;
  const pairs = [...properties.matchAll(/(\w+)=([^,]*)/g)];
  const { file, line, col, title } = Object.fromEntries(
    pairs.map(([, name = '', value = '']) => [name, unescaped(value)]),
  );
  if (!file) return null;
  if (title === 'format') return { ...UNFORMATTED, file };
  return {
    ...placeOf({ file, line, column: col }),
    level: levelOf(level),
    rule: title,
    message: unescaped(message).replace(/^\S+:\d+:\d+: /, ''),
  };
}

function unescaped(text: string): string {
  return text.replace(/%(25|0D|0A|3A|2C)/g, decodeURIComponent);
}
