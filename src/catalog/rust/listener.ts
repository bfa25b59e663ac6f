import { quoteWord } from '../../model/command.js';
import { accountedCall, shellShim } from '../listener-shim.js';
import { INSIDE_RUNNER, type Listener } from '../listener.js';

/**
 * Cargo's results are read from its console. This only says that it ran and how it exited, and marks what
 * its tests start, since their environment is the same as that of `cargo run`.
 */
export const cargoListener: Listener = {
  hears: ['cargo-test', 'nextest'],
  narrows: [],
  attach(attachment) {
    const body = `case $1 in +*) tiergate_call="$2 $3" ;; *) tiergate_call="$1 $2" ;; esac
case " $* " in *" --no-run "* | *" --list "* | *" --help "*) tiergate_call= ;; esac
case $tiergate_call in "test "* | "t "*) tiergate_runner=cargo-test ;; "nextest r"*) tiergate_runner=nextest ;; esac
if [ -n "$tiergate_runner" ] && [ -z "$${INSIDE_RUNNER}" ]; then
  export ${INSIDE_RUNNER}=$tiergate_runner
  touch ${quoteWord(attachment.results)}/"$tiergate_runner.$$.txt" 2>/dev/null
  ${accountedCall(`${quoteWord(attachment.results)}/"$tiergate_runner.$$"`)}
fi`;
    return shellShim({ name: 'shim-cargo', programs: ['cargo'], body }, attachment);
  },
};
