import { sumOf } from '../../model/collections.js';
import type { TestObservation } from '../../model/observation.js';
import type { JsonFormat } from '../format.js';
import { at, objectsOf, textOf, type JsonObject } from '../loose-json.js';
import { messageBeforeFrames } from './failure.js';
import { amountOf, lineOf } from './fields.js';

/** All but `failed` fail a strict run, which is Cucumber's default. */
const FAILURES = new Set(['failed', 'undefined', 'pending', 'ambiguous']);

function statusOf(step: JsonObject): string {
  return textOf(at(step, 'result', 'status'))?.toLowerCase() ?? 'without a result';
}

/** With the hooks of the scenario and of each step. */
function stepsOf({ before, steps, after }: JsonObject): JsonObject[] {
  const hooked = objectsOf(steps).flatMap((step) => [step.before, [step], step.after]);
  return [before, ...hooked, after].flatMap(objectsOf);
}

function outcomeOf(steps: readonly JsonObject[]): Pick<TestObservation, 'status'> & Partial<TestObservation> {
  const broken = steps.find((step) => !['passed', 'skipped'].includes(statusOf(step)));
  if (!broken) {
    const allRan = steps.length > 0 && steps.every((step) => statusOf(step) === 'passed');
    return { status: allRan ? 'PASS' : 'SKIP' };
  }
  const stack = textOf(at(broken, 'result', 'error_message'));
  const step = `${textOf(broken.keyword) ?? ''}${textOf(broken.name) ?? ''}`;
  return {
    status: FAILURES.has(statusOf(broken)) ? 'FAIL' : 'ERROR',
    message: stack ? messageBeforeFrames(stack) : `The step "${step}" is ${statusOf(broken)}.`,
    stack,
    failedLine: lineOf(broken.line),
  };
}

function* scenariosOf({ name, uri, elements }: JsonObject): Generator<TestObservation> {
  // A background is listed again before each scenario that it ran for.
  let background: JsonObject[] = [];
  for (const element of objectsOf(elements)) {
    const steps = [...background, ...stepsOf(element)];
    background = element.type === 'background' ? steps : [];
    if (element.type === 'background') continue;
    yield {
      kind: 'test',
      name: textOf(element.name) || '(unnamed)',
      suite: [textOf(name) ?? ''].filter(Boolean),
      file: textOf(uri)?.replace(/^(?:classpath:|file:(?!\/))/, ''),
      declaredLine: lineOf(element.line),
      durationMs: sumOf(steps, (step) => amountOf(at(step, 'result', 'duration')) ?? 0) / 1e6,
      ...outcomeOf(steps),
    };
  }
}

/** https://github.com/cucumber/cucumber-json-schema */
export const cucumberJson: JsonFormat = {
  id: 'cucumber-json',
  kind: 'tests',
  recognises: (document) =>
    objectsOf(document).some(({ uri, elements }) => typeof uri === 'string' && Array.isArray(elements)),
  read(document, emit) {
    for (const feature of objectsOf(document)) for (const scenario of scenariosOf(feature)) emit(scenario);
  },
};
