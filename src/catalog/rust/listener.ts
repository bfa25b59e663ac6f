import { quoteWord } from '../../model/command.js';
import { shellShim } from '../listener-shim.js';
import { INSIDE_RUNNER, type Listener } from '../listener.js';

/**
 * Cargo's results are read from its console. This only leaves an empty file to say that it ran, and marks what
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
fi`;
    return shellShim({ name: 'shim-cargo', programs: ['cargo'], body }, attachment);
  },
};
