// Stands in for `ctest`, and asks for a JUnit report unless the user does: there can be only one.
import { spawnSync } from 'node:child_process';
import { recordingExit, resultsFile, run, serve, textOf } from './launch.cjs';

/** Dashboard, script and listing modes. */
const RUNS_NO_PLAIN_TESTS =
  /^(-N|-S|-SP|-h|--show-only|--script|--build-and-test|--version|--help|--list-presets|--print-labels)/;
const REPORT_FLAG = '--output-junit';

function userAsksForReport(args: readonly string[]): boolean {
  const presets = args.some((arg) => arg.startsWith('--preset'))
    ? ['CMakePresets.json', 'CMakeUserPresets.json']
    : [];
  return (
    args.some((arg) => arg.startsWith(REPORT_FLAG)) ||
    presets.some((file) => textOf(file).includes('outputJUnitFile'))
  );
}

/** Since CMake 3.21. */
function canWriteReport(program: string): boolean {
  return spawnSync(program, ['--help'], { encoding: 'utf8' }).stdout?.includes(REPORT_FLAG) === true;
}

serve(({ program, args, settings }) => {
  if (args.some((arg) => RUNS_NO_PLAIN_TESTS.test(arg))) return null;
  const isOurs = !userAsksForReport(args) && canWriteReport(program);
  const report = isOurs ? [REPORT_FLAG, resultsFile(settings, 'ctest', 'xml')] : [];
  return recordingExit(settings, 'ctest', () => run(program, [...report, ...args], { runsTests: true }));
});
