import { sumOf } from '../../model/collections.js';
import type { TestObservation } from '../../model/observation.js';
import { tablesOf, textOf, valueAt, type Table } from '../../system/manifest/data.js';
import type { JsonFormat } from '../format.js';
import { messageBeforeFrames } from './failure.js';
import { amountOf, lineOf } from './fields.js';

/** All but `failed` fail a strict run, which is Cucumber's default. */
const FAILURES = new Set(['failed', 'undefined', 'pending', 'ambiguous']);

function statusOf(step: Table): string {
  return textOf(valueAt(step, 'result', 'status'))?.toLowerCase() ?? 'without a result';
}

/** With the hooks of the scenario and of each step. */
function stepsOf({ before, steps, after }: Table): Table[] {
  const hooked = tablesOf(steps).flatMap((step) => [step.before, [step], step.after]);
  return [before, ...hooked, after].flatMap(tablesOf);
}

function outcomeOf(steps: readonly Table[]): Pick<TestObservation, 'status'> & Partial<TestObservation> {
  const broken = steps.find((step) => !['passed', 'skipped'].includes(statusOf(step)));
  if (!broken) {
    const allRan = steps.length > 0 && steps.every((step) => statusOf(step) === 'passed');
    return { status: allRan ? 'PASS' : 'SKIP' };
  }
  const stack = textOf(valueAt(broken, 'result', 'error_message'));
  const step = `${textOf(broken.keyword) ?? ''}${textOf(broken.name) ?? ''}`;
  return {
    status: FAILURES.has(statusOf(broken)) ? 'FAIL' : 'ERROR',
    message: stack ? messageBeforeFrames(stack) : `The step "${step}" is ${statusOf(broken)}.`,
    stack,
    failedLine: lineOf(broken.line),
  };
}

function* scenariosOf({ name, uri, elements }: Table): Generator<TestObservation> {
  // A background is listed again before each scenario that it ran for.
  let background: Table[] = [];
  for (const element of tablesOf(elements)) {
    const steps = [...background, ...stepsOf(element)];
    background = element.type === 'background' ? steps : [];
    if (element.type === 'background') continue;
    yield {
      kind: 'test',
      name: textOf(element.name) || '(unnamed)',
      suite: [textOf(name) ?? ''].filter(Boolean),
      file: textOf(uri)?.replace(/^(?:classpath:|file:(?!\/))/, ''),
      declaredLine: lineOf(element.line),
      durationMs: sumOf(steps, (step) => amountOf(valueAt(step, 'result', 'duration')) ?? 0) / 1e6,
      ...outcomeOf(steps),
    };
  }
}

/** https://github.com/cucumber/cucumber-json-schema */
export const cucumberJson: JsonFormat = {
  id: 'cucumber-json',
  kind: 'tests',
  recognises: (document) =>
    tablesOf(document).some(({ uri, elements }) => typeof uri === 'string' && Array.isArray(elements)),
  read(document, emit) {
    for (const feature of tablesOf(document)) for (const scenario of scenariosOf(feature)) emit(scenario);
  },
};
