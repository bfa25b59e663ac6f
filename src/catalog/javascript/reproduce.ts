import { isAbsolute } from 'node:path';
import { flagsWithValues } from '../arguments.js';
import type { FailedTest, ToolFacts } from '../tool.js';
import { execPrefix } from './package-manager.js';
import { NODE_VALUED } from './runner.js';

/** These choose tests, write reports or measure coverage. The other flags may decide whether a test fails. */
const NOT_FOR_ONE_TEST =
  /^--(no-)?(coverage.*|collect-?[cC]overage.*|reporters?(-options?)?|json|outputFile.*|spec|shard|watch.*|parallel|test(Name|Path)Patterns?|test-(name|path)-patterns?|test-(reporter.*|coverage.*|shard)|experimental-test-coverage|f?grep(-invert)?|invert|match|filter|changed.*|only-?[cC]hanged|lastCommit|findRelatedTests|update.*)$/;
const SWITCHES =
  /^(--(no-.*|ci|run|test|verbose|silent|colors?|runInBand|passWithNoTests|forceExit|exit|recursive|serial|enable-source-maps|experimental-(?!loader).*)|-i)$/;
const LISTS =
  /^--(selectProjects|ignoreProjects|projects|roots|setupFiles\w*|testMatch|testRegex|\w+IgnorePatterns)$/;
const MOST_OPERANDS = 10;

interface Rerun {
  /** The arguments that pick one test of a file. */
  readonly narrow?: (test: FailedTest) => readonly string[];
  /** The runner's own short flags that choose tests or reporters. */
  readonly shortFilters?: readonly string[];
  /** Its operands may be set-up files, without which no test runs. Gives them. */
  readonly operands?: (args: readonly string[]) => readonly string[];
}

/** The flags of a real call that a run of one test still needs. */
export function flagsForOneTest(args: readonly string[], shortFilters: readonly string[] = []): string[] {
  const unwanted = new RegExp(
    [NOT_FOR_ONE_TEST.source, ...shortFilters.map((flag) => `^${flag}$`)].join('|'),
  );
  return flagsWithValues(args, { unwanted, switches: SWITCHES, lists: LISTS });
}

/** Node's own options, the script, and the script's arguments. */
function partsOf([, ...words]: readonly string[]): { options: string[]; script: string; args: string[] } {
  const at = words.findIndex(
    (word, index) => !word.startsWith('-') && !NODE_VALUED.includes(words[index - 1] ?? ''),
  );
  return { options: words.slice(0, Math.max(0, at)), script: words[at] ?? '', args: words.slice(at + 1) };
}

/** The command that runs one test with an installed runner. `verbs` are its subcommand and any flag for the file. */
export function rerun(
  [program, ...verbs]: readonly [string, ...string[]],
  { narrow = () => [], shortFilters, operands = () => [] }: Rerun = {},
): NonNullable<ToolFacts['reproduce']> {
  return (test, manager, _command, started = []) => {
    const { options, script, args } = partsOf(started);
    const isOwnScript = new RegExp(`(^|[\\\\/])[_@]?${program}([\\\\/]|(\\.[cm]?js)?$)`).test(
      script.replace(/^.*node_modules/, ''),
    );
    // A script that calls the runner's API has arguments of its own, so it can only be repeated.
    if (script && !isOwnScript) return isAbsolute(script) ? null : ['node', ...options, script, ...args];
    if (test.file === null) return null;
    const runner = options.length > 0 ? ['node', ...options, script] : [...execPrefix(manager), program];
    const others = operands(args);
    const files = others.length > 0 && others.length <= MOST_OPERANDS ? others : [test.file];
    const flags = flagsForOneTest(args, shortFilters);
    return [...runner, ...verbs, ...files, ...flags, ...(test.name === test.file ? [] : narrow(test))];
  };
}
