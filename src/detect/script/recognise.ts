import { ECOSYSTEMS } from '../../catalog/catalog.js';
import type { Ecosystem } from '../../catalog/ecosystem.js';
import type { Call, Program } from '../../catalog/program.js';
import type { Survey } from '../../catalog/survey.js';
import type { Tool } from '../../catalog/tool.js';
import { groupBy } from '../../model/collections.js';
import { joinPath } from '../../model/paths.js';
import { isCommon, type Sites } from '../projects/sites.js';
import type { Link } from './invocation.js';

interface Entry {
  readonly program: Program;
  readonly tool: Tool | null;
  readonly ecosystem: Ecosystem;
}

const ENTRIES: readonly Entry[] = [
  ...ECOSYSTEMS.flatMap((ecosystem) => ecosystem.tools.map((tool) => ({ program: tool, tool, ecosystem }))),
  ...ECOSYSTEMS.flatMap((ecosystem) =>
    ecosystem.programs.map((program) => ({ program, tool: null, ecosystem })),
  ),
];
const ENTRIES_BY_NAME = groupBy(
  ENTRIES.flatMap((entry) => entry.program.programs.map((name) => ({ name, ...entry }))),
  ({ name }) => name,
);
const SHELL_SHEBANG = /^#!.*\b(ba|z|da)?sh\b/;

export function programOf(path: string): string {
  const name = path.slice(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
  // A leading variable is a prefix that is mostly empty, such as a virtual environment's.
  return name.replace(/^\$\{\w+\}(?=\w)/, '').replace(/\.(exe|cmd|bat)$/i, '');
}

/** Asks the catalog what a call does. A shell script of the repository is read, whatever it is called. */
export function recognise(call: Call, survey: Survey, sites: Sites): Omit<Link, 'required'> {
  const file = call.path.includes('/') ? joinPath(call.directory, call.path) : '';
  const text = file ? survey.repo.read(file) : null;
  const isOwn = text !== null || ['.cmd', '.bat'].some((ending) => file && survey.repo.has(file + ending));
  const entries = (ENTRIES_BY_NAME.get(call.program) ?? [])
    // `scripts/test` is not the shell's `test`.
    .filter(({ ecosystem }) => !isOwn || !isCommon(ecosystem))
    .map((entry) => ({ ...entry, site: sites.nearest(call.directory, entry.ecosystem) }));
  // Two ecosystems may have a program of one name: the one that is at home here is meant.
  for (const { program, tool, ecosystem, site } of entries.toSorted((a, b) => +!a.site - +!b.site)) {
    const reading = program.read(call, survey, site?.project ?? null);
    if (reading) return { call, reading, tool, ecosystem };
  }
  const isShell = text !== null && (SHELL_SHEBANG.test(text) || file.endsWith('.sh'));
  return { call, reading: isShell ? { launches: [{ file }] } : {}, tool: null, ecosystem: null };
}
