import { sumOf } from '../../model/collections.js';
import { isFailure } from '../../model/counts.js';
import type { TestObservation } from '../../model/observation.js';
import { tablesOf, textOf, valueAt, type Table } from '../../system/manifest/data.js';
import type { JsonFormat } from '../format.js';
import { messageBeforeFrames } from './failure.js';
import { amountOf, lineOf, textsOf } from './fields.js';

/** All but `failed` fail a strict run, which is Cucumber's default. */
const FAILURES = new Set(['failed', 'undefined', 'pending', 'ambiguous']);

function statusOf(step: Table): string {
  // behave gives no result to a step that it did not run.
  const fallback = step.step_type === undefined ? 'without a result' : 'skipped';
  return textOf(valueAt(step, 'result', 'status'))?.toLowerCase() ?? fallback;
}

/** behave writes `features/a.feature:8` in place of `uri` and `line`. */
function placeOf({ uri, line, location }: Table): { file?: string; line?: number } {
  const [, file, number] = /^(.*):(\d+)$/.exec(textOf(location) ?? '') ?? [];
  return { file: textOf(uri) ?? file, line: lineOf(line ?? number) };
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
  const stack = textsOf([valueAt(broken, 'result', 'error_message')].flat()).join('\n') || undefined;
  const step = `${textOf(broken.keyword) ?? ''}${textOf(broken.name) ?? ''}`;
  return {
    status: FAILURES.has(statusOf(broken)) ? 'FAIL' : 'ERROR',
    message: stack ? messageBeforeFrames(stack) : `The step "${step}" is ${statusOf(broken)}.`,
    stack,
    failedLine: placeOf(broken).line,
  };
}

function* scenariosOf(feature: Table): Generator<TestObservation> {
  const { name, uri, elements } = feature;
  const isBehave = uri === undefined;
  // A background is listed again before each scenario that it ran for. behave lists it once, and repeats its steps.
  let background: Table[] = [];
  for (const element of tablesOf(elements)) {
    const steps = [...background, ...stepsOf(element)];
    background = element.type === 'background' && !isBehave ? steps : [];
    if (element.type === 'background') continue;
    const outcome = outcomeOf(steps);
    yield {
      kind: 'test',
      name: textOf(element.name) || '(unnamed)',
      suite: [textOf(name) ?? ''].filter(Boolean),
      file: placeOf(feature).file?.replace(/^(?:classpath:|file:(?!\/))/, ''),
      declaredLine: placeOf(element).line,
      durationMs:
        sumOf(steps, (step) => amountOf(valueAt(step, 'result', 'duration')) ?? 0) / (isBehave ? 1e-3 : 1e6),
      ...outcome,
      // In behave, a failed hook shows only in the scenario's own status.
      ...(/fail|error/.test(textOf(element.status) ?? '') &&
        !isFailure(outcome) && {
          status: 'ERROR',
          message: 'A hook of the scenario failed.',
        }),
    };
  }
}

/** https://github.com/cucumber/cucumber-json-schema */
export const cucumberJson: JsonFormat = {
  id: 'cucumber-json',
  kind: 'tests',
  recognises: (document) =>
    tablesOf(document).some(
      (feature) => placeOf(feature).file !== undefined && Array.isArray(feature.elements),
    ),
  read(document, emit) {
    for (const feature of tablesOf(document)) for (const scenario of scenariosOf(feature)) emit(scenario);
  },
};
