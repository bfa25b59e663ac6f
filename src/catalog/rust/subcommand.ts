import { joinPath } from '../../model/paths.js';
import type { Survey } from '../survey.js';
import type { Lack } from '../tool.js';

/** Cargo finds `cargo x` as the program `cargo-x`, on PATH or in its own folder. */
export function lackOfSubcommand(name: string, { machine }: Survey): Lack | null {
  const program = `cargo-${name}`;
  const home = machine.variable('CARGO_HOME') ?? joinPath(machine.variable('HOME') ?? '~', '.cargo');
  if (machine.which(program) || machine.exists(joinPath(home, 'bin', program))) return null;
  return {
    what: `${program}, which is not installed`,
    remedy: `Add taiki-e/install-action with \`tool: ${program}\` before Tiergate, or run \`cargo install --locked ${program}\`.`,
  };
}

/** Clippy and rustfmt come with a toolchain, but rustup puts a stand-in on PATH even where they are left out. */
export function lackOfComponent(component: string, program: string, { machine }: Survey): Lack | null {
  const home = machine.variable('RUSTUP_HOME') ?? joinPath(machine.variable('HOME') ?? '~', '.rustup');
  const toolchains = machine.list(joinPath(home, 'toolchains'));
  const hasIt = (toolchain: string): boolean =>
    machine.list(joinPath(home, 'toolchains', toolchain, 'bin')).some((name) => name.startsWith(program));
  if (toolchains.length > 0 ? toolchains.some(hasIt) : machine.which(program)) return null;
  return {
    what: `${component}, which is not installed`,
    remedy: `Run \`rustup component add ${component}\` in an earlier step.`,
  };
}
