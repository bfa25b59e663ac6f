import { runsTests, type Step } from '../model/plan.js';
import { ctestListener } from './cmake/ctest.js';
import { dartListeners } from './dart/dart-test.js';
import { dotnetListener } from './dotnet/dotnet-test.js';
import { exunitListener } from './elixir/listener.js';
import { goListener } from './go/go-test.js';
import { runtimeListeners } from './javascript/listener-runtimes.js';
import { nodeListener } from './javascript/listener.js';
import type { Listener, ListenerScope } from './listener.js';
import { phpListener } from './php/listener.js';
import { pythonListener, pythonPathKeeper } from './python/listener.js';
import { rubyListener } from './ruby/listener.js';
import { cargoListener } from './rust/listener.js';

export const LISTENERS: readonly Listener[] = [
  nodeListener,
  ...runtimeListeners,
  pythonListener,
  pythonPathKeeper,
  goListener,
  cargoListener,
  rubyListener,
  phpListener,
  ctestListener,
  exunitListener,
  dotnetListener,
  ...dartListeners,
];

export function listenersFor(step: Step): readonly Listener[] {
  if (!runsTests(step) || !step.options.listen) return [];
  const { tools, understood } = step.profile;
  return LISTENERS.filter(
    (listener) =>
      listener.runners.some((id) => tools.includes(id)) || !(understood || listener.onlyWhenKnown),
  );
}

/** The runners that one of these listeners can keep to a scope. */
export function runnersSupporting(scope: ListenerScope, listeners = LISTENERS): string[] {
  return listeners.flatMap(({ scopes = {} }) =>
    Object.keys(scopes).filter((id) => scopes[id]?.includes(scope)),
  );
}

export function supportsScope(step: Step, runner: string, scope: ListenerScope): boolean {
  return runnersSupporting(scope, listenersFor(step)).includes(runner);
}
