import type { Emit, TestObservation, TestStatus } from '../../model/observation.js';
import type { Attributes, XmlFormat, XmlHandler } from '../format.js';
import { errorOutsideTests, messageBeforeFrames, neverFinished } from './failure.js';
import { amountOf, secondsToMs } from './fields.js';

/** A test, or what holds tests. */
interface Node {
  readonly name: string;
  readonly parent: Node | undefined;
  readonly startedAt: number;
  durationMs?: number;
  isContainer?: boolean;
  className?: string;
  status?: string;
  reason?: string;
  stack?: string;
}

const STATUSES: Readonly<Record<string, TestStatus>> = {
  SUCCESSFUL: 'PASS',
  FAILED: 'FAIL',
  SKIPPED: 'SKIP',
  ABORTED: 'SKIP',
};

/** Without the outermost, which is the engine. */
function suitesAbove(node: Node): string[] {
  const names: string[] = [];
  for (let above = node.parent; above?.parent; above = above.parent) names.push(above.name);
  return names.reverse();
}

function observed(node: Node): TestObservation | undefined {
  const { name, stack, durationMs } = node;
  const status = STATUSES[node.status ?? ''] ?? 'ERROR';
  const message = node.reason ?? (stack && messageBeforeFrames(stack));
  const details = { suite: suitesAbove(node), container: node.className, message, stack, durationMs };
  // The tests of a skipped container are not listed, so it stands for them.
  if (!node.isContainer || status === 'SKIP') return { kind: 'test', name, status, ...details };
  return status === 'PASS' ? undefined : errorOutsideTests(name, details);
}

/** The event form has `started` and `finished` elements; the tree form nests `child` elements in a `root`. */
class Reader implements XmlHandler {
  private readonly running = new Map<string | undefined, Node>();
  private current: Node | undefined;

  constructor(private readonly emit: Emit) {}

  open(element: string, attributes: Attributes): void {
    const { id, parentId, time = '', duration } = attributes;
    if (element === 'started') this.running.set(id, this.begin(attributes, this.running.get(parentId)));
    else if (element === 'root' || element === 'child')
      this.begin(attributes, this.current).durationMs = secondsToMs(
        /^PT([\d.]+)S$/.exec(duration ?? '')?.[1],
      );
    else if (element === 'reported' || element === 'finished') this.current = this.running.get(id);
    if (!this.current) return;
    if (element === 'finished') {
      this.running.delete(id);
      this.current.durationMs = amountOf(Date.parse(time) - this.current.startedAt);
    } else if (element === 'result') this.current.status = attributes.status;
    else if (element === 'methodSource' || element === 'classSource')
      this.current.className = attributes.className;
  }

  close(element: string, text: string): void {
    const node = this.current;
    if (!node) return;
    if (element === 'type') node.isContainer = text === 'CONTAINER';
    else if (element === 'reason') node.reason = text;
    else if (element === 'throwable') node.stack = text;
    else if (element === 'finished' || element === 'root' || element === 'child') {
      const test = observed(node);
      if (test) this.emit(test);
      this.current = node.parent;
    }
  }

  end(): void {
    const last = [...this.running.values()].at(-1);
    if (last) this.emit(errorOutsideTests(last.name, { message: neverFinished(last.name) }));
  }

  private begin({ name = '(unnamed)', time = '' }: Attributes, parent: Node | undefined): Node {
    if (parent) parent.isContainer ??= true;
    return (this.current = { name, parent, startedAt: Date.parse(time) });
  }
}

/** https://github.com/ota4j-team/open-test-reporting */
export const openTestReporting: XmlFormat = {
  id: 'open-test-reporting',
  kind: 'tests',
  recognises: (root, attributes) =>
    (root === 'events' || root === 'execution') &&
    Object.values(attributes).some((value) => value?.includes('schemas.opentest4j.org')),
  start: (emit) => new Reader(emit),
};
