import { cmake } from './cmake/ecosystem.js';
import { common } from './common/ecosystem.js';
import { dart } from './dart/ecosystem.js';
import { dotnet } from './dotnet/ecosystem.js';
import type { Ecosystem } from './ecosystem.js';
import { elixir } from './elixir/ecosystem.js';
import { go } from './go/ecosystem.js';
import { javascript } from './javascript/ecosystem.js';
import { php } from './php/ecosystem.js';
import { jvm } from './jvm/ecosystem.js';
import { python } from './python/ecosystem.js';
import { ruby } from './ruby/ecosystem.js';
import { rust } from './rust/ecosystem.js';
import { scala } from './scala/ecosystem.js';
import { shell } from './shell/ecosystem.js';
import { swift } from './swift/ecosystem.js';
import type { Tool } from './tool.js';

/** Where two ecosystems in one directory tie, the earlier one's suite is the primary. */
export const ECOSYSTEMS: readonly Ecosystem[] = [
  // One line each.
  javascript,
  python,
  go,
  rust,
  ruby,
  php,
  elixir,
  dart,
  jvm,
  scala,
  dotnet,
  swift,
  cmake,
  shell,
  common,
];

export const ALL_TOOLS: readonly Tool[] = ECOSYSTEMS.flatMap((ecosystem) => ecosystem.tools);

const TOOLS_BY_ID = new Map(ALL_TOOLS.map((tool) => [tool.id, tool]));

export function toolById(id: string): Tool | undefined {
  return TOOLS_BY_ID.get(id);
}
