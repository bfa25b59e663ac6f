import { ctestListener } from './cmake/listener.js';
import { dartListeners } from './dart/listener.js';
import { dotnetListener } from './dotnet/listener.js';
import { exunitListener } from './elixir/listener.js';
import { goListener } from './go/listener.js';
import { runtimeListeners } from './javascript/listener-runtimes.js';
import { nodeListener } from './javascript/listener.js';
import type { Listener } from './listener.js';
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
