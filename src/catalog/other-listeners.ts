import { ctestListener } from './cmake/listener.js';
import { dartListeners } from './dart/listener.js';
import { dotnetListener } from './dotnet/listener.js';
import { exunitListener } from './elixir/listener.js';
import { goListener } from './go/listener.js';
import type { Listener } from './listener.js';
import { phpListener } from './php/listener.js';
import { pythonListener, pythonPathKeeper } from './python/listener.js';
import { rubyListener } from './ruby/listener.js';
import { cargoListener } from './rust/listener.js';

export const otherListeners: readonly Listener[] = [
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
