import type { Evidence } from '../../model/harness.js';
import type { Call } from '../program.js';
import type { FailedTest, Proposal } from '../tool.js';
import { isLiteral } from '../usages.js';
import type { PythonProject } from './project.js';

/** A way to run a project's tests. */
export interface TestRun {
  /** What follows `python`: `-m pytest tests`, `manage.py test`. */
  readonly words: readonly string[];
  readonly env: Readonly<Record<string, string>>;
  readonly evidence: readonly Evidence[];
}

/** The variables that the project sets for a call, but for those that only serve its own coverage or tox run. */
export function variablesOf(call: Call | undefined): Record<string, string> {
  return Object.fromEntries(
    Object.entries(call?.env ?? {}).filter(
      ([name, value]) => isLiteral(value) && !/^(COV|PIP_|UV_|PATH$)/.test(name),
    ),
  );
}

export function unitProposal({ prefix, python }: PythonProject, { words, env, evidence }: TestRun): Proposal {
  return { tier: 'unit', command: [...prefix, python, ...words], env, evidence };
}

/** How someone at a terminal starts the project's Python. */
export function pythonUnder(manager: string | null): string[] {
  return manager === null || manager === 'pip' ? ['python'] : [manager, 'run', 'python'];
}

/** `package.module.Class.test_name`, as unittest and Django take it. */
export function dottedName({ selector, file, suite, name }: FailedTest): string | null {
  const module = file?.replace(/\.py$/, '').replaceAll('/', '.');
  const method = /^\w+/.exec(name)?.[0];
  const owner = suite.at(-1)?.replace(/.*\./, '');
  return selector ?? (module && owner && method ? `${module}.${owner}.${method}` : null);
}
