import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { commandText, quoteWord } from '../../model/command.js';
import { limitOf } from '../../model/scope.js';
import { callRecordingExit, shellShim } from '../listener-shim.js';
import { INSIDE_RUNNER, type Listener } from '../listener.js';

const TEST_TARGET = /^(.*)\/tests\/([\w-]+)(?:\/main)?\.rs$/;

/** Null unless cargo names the target after its file: https://doc.rust-lang.org/cargo/reference/cargo-targets.html */
function targetOf(file: string): string | null {
  const [, crate = '', name = null] = TEST_TARGET.exec(file) ?? [];
  const manifest = join(crate, 'Cargo.toml');
  return name && existsSync(manifest) && !readFileSync(manifest, 'utf8').includes('[[test]]') ? name : null;
}

/** Shell that narrows `cargo test` to these files, unless the call chooses its own packages or targets. */
function narrowing(files: readonly string[] = []): string {
  const targets = files.flatMap((file) => targetOf(file) ?? []);
  if (files.length === 0 || targets.length < files.length) return '';
  const flags = commandText(targets.flatMap((target) => ['--test', target]));
  return `case " $* " in
    *" -p"* | *" --package"* | *" --manifest-path"* | *" --test "* | *" --test="* | *" --doc "* | *" --lib "*) ;;
    " test "*) shift; set -- test ${flags} "$@" ;;
  esac`;
}

/**
 * Cargo's results are read from its console. This says that it ran and how it exited, and marks what
 * its tests start, since their environment is the same as that of `cargo run`.
 */
export const cargoListener: Listener = {
  runners: ['cargo-test', 'nextest'],
  scopes: { 'cargo-test': ['files'] },
  attach(attachment) {
    const body = `case $1 in +*) tiergate_call="$2 $3" ;; *) tiergate_call="$1 $2" ;; esac
case " $* " in *" --no-run "* | *" --list "* | *" --help "*) tiergate_call= ;; esac
case $tiergate_call in "test "* | "t "*) tiergate_runner=cargo-test ;; "nextest r"*) tiergate_runner=nextest ;; esac
if [ -n "$tiergate_runner" ] && [ -z "$${INSIDE_RUNNER}" ]; then
  export ${INSIDE_RUNNER}=$tiergate_runner
  ${narrowing(limitOf(attachment.scope, 'files')?.files)}
  touch ${quoteWord(attachment.results)}/"$tiergate_runner.$$.txt" 2>/dev/null
  ${callRecordingExit(`${quoteWord(attachment.results)}/"$tiergate_runner.$$"`)}
fi`;
    return shellShim({ name: 'shim-cargo', programs: ['cargo'], body }, attachment);
  },
};
