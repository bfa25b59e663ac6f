import { withdraw } from './environment.cjs';
import type { Sighting } from './hook.cjs';

/** For a process that runs tests and is not heard itself: the runners that it starts are not part of the suite. */
export function listen({ settings }: Sighting): void {
  withdraw(settings);
}
