import { isFailure } from '../../../model/counts.js';
import type { Emit, TestObservation } from '../../../model/observation.js';
import type { Attributes, XmlHandler } from '../../format.js';
import { errorOutsideTests, unexplainedFailure } from '../failure.js';

/** NUnit and xUnit.net both nest tests in groups, and give either a `message` and a `stack-trace`. */
export interface Dialect {
  readonly tests: readonly string[];
  readonly groups: readonly string[];
  testOf(attributes: Attributes): TestObservation;
  /**
   * `itself` is a failure of the group's own code, whatever its tests did.
   * `in-totals` may be stale, and counts only in a report that would otherwise pass.
   */
  groupFailure(element: string, attributes: Attributes): 'none' | 'in-totals' | 'somewhere' | 'itself';
}

interface Node {
  readonly attributes: Attributes;
  readonly failuresBefore: number;
  message?: string;
  stack?: string;
  output?: string;
}

export function readResultTree(dialect: Dialect, emit: Emit): XmlHandler {
  const nodes: Node[] = [];
  let failures = 0;
  let onlyInTotals: TestObservation | undefined;

  function report(test: TestObservation): void {
    if (isFailure(test)) failures++;
    emit(test);
  }

  function closeGroup(element: string, { attributes, failuresBefore, message, stack }: Node): void {
    const failure = dialect.groupFailure(element, attributes);
    const name = attributes.classname ?? attributes.name ?? attributes.type ?? 'The test run';
    const details = { message, stack, container: name };
    if (failure === 'itself') report(errorOutsideTests(name, details));
    else if (failure === 'in-totals') onlyInTotals ??= unexplainedFailure(name, details);
    else if (failure === 'somewhere' && failures === failuresBefore)
      report(unexplainedFailure(name, details));
  }

  return {
    open(element, attributes) {
      if (dialect.tests.includes(element) || dialect.groups.includes(element)) {
        nodes.push({ attributes, failuresBefore: failures });
      }
    },
    close(element, text) {
      const node = nodes.at(-1);
      if (!node) return;
      if (element === 'message' || element === 'reason') node.message ||= text;
      else if (element === 'stack-trace') node.stack ||= text;
      else if (element === 'output') node.output ||= text;
      else if (dialect.tests.includes(element)) {
        nodes.pop();
        const test = dialect.testOf(node.attributes);
        const { message, stack, output } = node;
        report(test.status === 'PASS' ? test : { ...test, message, stack, output });
      } else if (dialect.groups.includes(element)) {
        nodes.pop();
        closeGroup(element, node);
      }
    },
    end() {
      if (onlyInTotals && failures === 0) emit(onlyInTotals);
    },
  };
}
