import type { LineHandler } from './format.js';

/** The first line of a task, which shows the label that its runner will put before all of its output. */
const PNPM_TASK = /^(\S+) ([\w:.-]+)\$ /;
const TURBO_TASK = /^([^\s:]+:\S+:) cache (?:hit|miss|bypass)/;
const LABEL = /^(?:\S+ [\w:.-]+:|[^\s:]+:\S+:)(?= |$)/;
/** A test task's label, which needs no first line. */
const TEST_LABEL = /^(?:[\w@./-]+[: ](?:test|e2e|coverage)[\w:-]*:|\[[\w@./:-]+\]:)(?= |$)/;
/** Of concurrently and npm-run-all; Prettier and Maven put levels in the same brackets. */
const BRACKET_LABEL = /^\[(?!(?:warn|warning|error|info|survived|nocoverage|total)\])[\w@./:-]+ *\](?= |$)/i;

/**
 * Parts the interleaved output of a monorepo's tasks, and takes their labels off. Each task gets a handler of
 * its own, and its directory where the label names one.
 */
export function byTask(start: (directory: string | null) => LineHandler): LineHandler {
  const unlabelled = start(null);
  const tasks = new Map<string, LineHandler>();
  const open = (label: string, directory: string | null): void => {
    if (!tasks.has(label)) tasks.set(label, start(directory));
  };
  return {
    line(text) {
      const [, directory, script] = PNPM_TASK.exec(text) ?? [];
      if (directory) return open(`${directory} ${script}:`, directory);
      const announced =
        TURBO_TASK.exec(text)?.[1] ?? (BRACKET_LABEL.exec(text) ?? TEST_LABEL.exec(text))?.[0];
      if (announced) open(announced, null);
      const label = announced ?? LABEL.exec(text)?.[0] ?? '';
      const task = tasks.get(label);
      if (task) task.line(text.slice(label.length + 1));
      else unlabelled.line(text);
    },
    end: () => [unlabelled, ...tasks.values()].forEach((handler) => handler.end()),
  };
}
