import { levelOf } from '../levels.js';
import { groupsOf, placeOf, type Dialect, type Groups } from './dialect.js';

// It draws with ASCII unless it has a terminal or runs in CI.
const HEADING = /^ {2}(?<sign>[x×!⚠>☞]) (?:(?<rule>[\w@/-]+\([\w/-]+\)): )?(?<message>.*)/;
const FRAME = /^ +(?:,-|╭─)\[(?<file>.+):(?<line>\d+):(?<column>\d+)\]$/;

export const oxlint: Dialect = (reading) => {
  let heading: Groups | undefined;
  return (line) => {
    heading = groupsOf(HEADING, line) ?? (line === '' ? undefined : heading);
    const place = heading && groupsOf(FRAME, line);
    if (!heading || !place) return false;
    const { sign = '', rule, message = '' } = heading;
    reading.report({ ...placeOf(place), tool: 'oxlint', level: levelOf(sign), rule, message });
    heading = undefined;
    return true;
  };
};
