import { join } from 'node:path';
import { quoteWord } from '../../model/command.js';
import { callRecordingExit, shellShim } from '../listener-shim.js';
import { INSIDE_RUNNER, SPARE_REPORT, type Listener } from '../listener.js';

interface Runtime {
  readonly id: string;
  readonly program: string;
  /** Shell words that make it write JUnit XML to `$tiergate_report`. */
  readonly flags: string;
  /** A shell pattern for the arguments, and a command, that show that the project names a report of its own. */
  readonly ownFlag: string;
  readonly ownSetting: string;
}

/**
 * The console of these runtimes says more than their JUnit XML, which lacks load errors, and in Bun messages too.
 * So the shim asks for the console to be read, and the XML is a spare for output that went elsewhere.
 */
function runtimeListener({ id, program, flags, ownFlag, ownSetting }: Runtime): Listener {
  return {
    runners: [id],
    attach(attachment) {
      const stem = `${quoteWord(join(attachment.results, id))}.$$`;
      const body = `if [ "$1" = test ] && [ -z "$${INSIDE_RUNNER}" ]; then
  export ${INSIDE_RUNNER}=1
  : >${stem}.log
  tiergate_report=${stem}${SPARE_REPORT}
  case " $* " in ${ownFlag}) ;; *) ${ownSetting} || { shift; set -- test ${flags} "$@"; } ;; esac
  ${callRecordingExit(stem)}
fi`;
      return shellShim({ name: program, programs: [program], body }, attachment);
    },
  };
}

export const runtimeListeners: readonly Listener[] = [
  runtimeListener({
    id: 'bun-test',
    program: 'bun',
    flags: '--reporter=junit --reporter-outfile="$tiergate_report"',
    ownFlag: '*" --reporter"*',
    ownSetting: 'grep -qs junit bunfig.toml',
  }),
  runtimeListener({
    id: 'deno-test',
    program: 'deno',
    flags: '--junit-path="$tiergate_report"',
    ownFlag: '*" --junit-path"*',
    ownSetting: 'false',
  }),
];
