import { levelOf } from '../levels.js';
import { groupsOf, placeOf, type Claim, type Dialect, type Draft } from './dialect.js';

/** A diagnostic that begins with one line. */
interface LinePattern {
  /** With the groups `file`, `line`, `column`, `level`, `rule` and `message`, as far as the line has them. */
  readonly pattern: RegExp;
  /** The tools that print it. It is credited to the one that ran, or to the only one. */
  readonly tools: readonly string[];
  /** It could be anything, unless one of its tools is known to run. */
  readonly onlyWhenKnown?: boolean;
  readonly fixed?: Partial<Draft>;
  readonly continues?: (draft: Draft) => Claim;
}

export function linePatterns(patterns: readonly LinePattern[]): Dialect {
  return (reading) => {
    const active = patterns.filter(({ tools, onlyWhenKnown }) => !onlyWhenKnown || reading.ran(...tools));
    return (line) =>
      active.some(({ pattern, tools, fixed, continues }) => {
        const groups = groupsOf(pattern, line);
        if (!groups) return false;
        const draft: Draft = {
          tool: reading.ran(...tools) ?? (tools.length === 1 ? tools[0] : undefined),
          level: levelOf(groups.level ?? 'error'),
          message: groups.message?.trim() ?? '',
          rule: groups.rule,
          ...placeOf(groups),
          ...fixed,
        };
        reading.report(draft, continues?.(draft));
        return true;
      });
  };
}
