// The state of the page is in the address's fragment, so that a link, a reload and Back all show the same.

export type StateKey = 'search' | 'status' | 'tier' | 'project' | 'sort' | 'open' | 'section';

let lastChanged: StateKey | null = null;

function currentState(): URLSearchParams {
  return new URLSearchParams(location.hash.slice(1));
}

export function stateOf(key: StateKey): string | null {
  return currentState().get(key);
}

/** Null removes a key. A search makes one entry in the browser's history, not one for each letter. */
export function setState(changed: StateKey, value: string | null, dropped: readonly StateKey[] = []): void {
  const state = currentState();
  for (const key of [changed, ...dropped]) state.delete(key);
  if (value !== null) state.set(changed, value);
  const isTyping = changed === 'search' && lastChanged === 'search';
  history[isTyping ? 'replaceState' : 'pushState'](null, '', `#${state.toString()}`);
  lastChanged = changed;
}

/** Calls `show` now, and whenever the reader goes to another address of this page. */
export function followAddress(show: () => void): void {
  addEventListener('hashchange', () => {
    lastChanged = null;
    show();
  });
  show();
}
