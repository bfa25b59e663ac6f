import type { Dialect } from './dialect.js';
import { linePatterns } from './line-pattern.js';

// A path has an extension or a folder, so that a time of day is none. It may hold a space after its first folder.
const FILE = String.raw`(?<file>(?:[A-Za-z]:)?(?:[^\s:|"'(]*[/\\](?:[^:|"']*[^\s:|"'])|[^\s:|"'(]*\.[A-Za-z]\w*|Dockerfile))`;
const LEVEL = String.raw`(?:fatal )?(?<level>[Ee]rror|[Ww]arning|info|style)`;
const MESSAGE = String.raw`(?<message>\S.*?)(?: +\[(?<rule>[\w:./-]+)\])?$`;
/** A remark on the diagnostic before it, or a warning of the Python that runs the tool. */
const ASIDE = String.raw`(?!\s*(?:note|help|\w+Warning):)`;

const patterns = [
  // GNU: `file:line:column: level: message [rule]`, of which only the file, line and message are a must.
  String.raw`^${FILE}:(?<line>\d+)(?::(?<column>\d+))?(?::| -)? ${ASIDE}\s*(?:\[?${LEVEL}(?:\[\w+\])?[:\]] )?${MESSAGE}`,
  // MSBuild.
  String.raw`^\s*${FILE}\((?<line>\d+),(?<column>\d+)\): ${LEVEL} (?<rule>\w+): (?<message>.*?)(?: \[[^\]]+proj[^\]]*\])?$`,
  // Maven and its plugins.
  String.raw`^\[(?<level>ERROR|WARN|WARNING)\] ${FILE}:\[?(?<line>\d+)(?:[:,](?<column>\d+))?[:\]] ${MESSAGE}`,
];

/** Stands behind the other dialects, for any tool that starts a line with a place. */
export const general: Dialect = linePatterns(
  patterns.map((source) => ({ tools: [], pattern: new RegExp(source) })),
);
