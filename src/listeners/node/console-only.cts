import { withdraw } from './environment.cjs';
import type { Sighting } from './hook.cjs';

/** For a process that runs tests and has no listener of its own: the runners that it starts are not part of the suite. */
export function listen({ settings }: Sighting): void {
  withdraw(settings);
}
