// Stands in for `dart test` and `flutter test`, and asks for a JSON report unless the user has a file reporter.
import { recordingExit, resultsFile, run, serve, textOf } from './launch.cjs';

serve(({ program, args, settings }) => {
  const place = args[0] === 'run' ? 1 : 0;
  if (args[place] !== 'test') return null;
  const hasOwn =
    args.some((arg) => arg.startsWith('--file-reporter')) ||
    textOf('dart_test.yaml').includes('file_reporters');
  const report = hasOwn ? [] : [`--file-reporter=json:${resultsFile(settings, 'dart-test', 'jsonl')}`];
  const all = [...args.slice(0, place + 1), ...report, ...args.slice(place + 1)];
  return recordingExit(settings, 'dart-test', () => run(program, all, { runsTests: true }));
});
