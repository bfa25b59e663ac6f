import { isFailure } from '../../model/counts.js';
import type { Emit, TestObservation } from '../../model/observation.js';
import { plainText } from '../../model/plain-text.js';
import { capped, copied, LIMITS } from '../limits.js';
import { aroundDifference, comparisonIn } from './comparison.js';

const MOST_LATER_ERRORS = 100;

function tidyName(name: string): string {
  const plain = plainText(name);
  return plain.length > LIMITS.name ? `${plain.slice(0, LIMITS.name)}…` : plain;
}

function isTidy(name: string): boolean {
  return tidyName(name) === name;
}

function tidyText(text: string | undefined): string | undefined {
  return text === undefined ? undefined : copied(capped(plainText(text)));
}

function tidyTest(test: TestObservation): TestObservation {
  const message = tidyText(test.message)?.trim() || undefined;
  const stack = tidyText(test.stack)?.trimEnd() || undefined;
  const compares = test.status === 'FAIL' && test.expected === undefined && test.actual === undefined;
  const stated = compares && (comparisonIn(plainText(test.message ?? '').trim()) ?? comparisonIn(stack));
  const later = test.laterErrors?.slice(0, MOST_LATER_ERRORS).flatMap((text) => tidyText(text)?.trim() || []);
  const { expected, actual } = aroundDifference(stated || test);
  return {
    ...test,
    name: copied(tidyName(test.name)),
    suite: test.suite.map((name) => copied(tidyName(name))),
    message,
    stack: stack?.trimStart() === message ? undefined : stack,
    laterErrors: later?.length ? later : undefined,
    output: (isFailure(test) && tidyText(test.output)?.trimEnd()) || undefined,
    expected: tidyText(expected),
    actual: tidyText(actual),
    file: test.file && copied(test.file),
    container: test.container && copied(test.container),
  };
}

/** Passes tests on with plain text of bounded length, and with the values that their messages compare. */
export function tidying(emit: Emit): Emit {
  return (observation) => {
    if (observation.kind !== 'test') return emit(observation);
    const { status, flaky, name, suite } = observation;
    const isPlainPass = status === 'PASS' && !flaky && isTidy(name) && suite.every(isTidy);
    emit(isPlainPass ? observation : tidyTest(observation));
  };
}
