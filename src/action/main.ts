import { readInputs } from './inputs.js';
import { giveVerdict } from './verdict.js';

export async function runAction(listeners: string): Promise<void> {
  const inputs = readInputs();
  if (!/^observe$/i.test(String(inputs.raw.mode))) return giveVerdict(listeners, inputs);
  const { startObserving } = await import('./observe.js');
  await startObserving(listeners, inputs);
}
