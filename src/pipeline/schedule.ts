import type { Step } from '../model/plan.js';
import type { Order } from '../plan/order.js';

interface Schedule<Value> extends Order {
  /** How many steps run at once. */
  readonly limit: number;
  readonly run: (step: Step) => Promise<Value>;
  /** Nothing starts after a step that gives such a value. */
  readonly stops: (value: Value) => boolean;
}

interface Scheduled<Value> {
  /** For each step that ran. */
  readonly values: ReadonlyMap<Step, Value>;
  /** What the steps threw. Nothing starts after one, and the others still end and tear down. */
  readonly faults: readonly unknown[];
}

/** Whenever there is room, starts the first steps of the queue that may start. */
export async function schedule<Value>({
  queue,
  after,
  mayOverlap,
  limit,
  run,
  stops,
}: Schedule<Value>): Promise<Scheduled<Value>> {
  const waiting = new Set(queue);
  const running = new Map<Step, Promise<unknown>>();
  const values = new Map<Step, Value>();
  const faults: unknown[] = [];
  const mayStart = (step: Step): boolean =>
    running.size < limit &&
    [...running.keys()].every((other) => mayOverlap(step, other)) &&
    after(step).every((earlier) => values.has(earlier));
  async function finish(step: Step): Promise<void> {
    try {
      const value = await run(step);
      values.set(step, value);
      if (stops(value)) waiting.clear();
    } catch (error) {
      faults.push(error);
      waiting.clear();
    }
  }
  do {
    for (const step of waiting) {
      if (!mayStart(step)) continue;
      waiting.delete(step);
      running.set(
        step,
        finish(step).then(() => running.delete(step)),
      );
    }
    if (running.size > 0) await Promise.race(running.values());
  } while (running.size > 0 || waiting.size > 0);
  return { values, faults };
}
