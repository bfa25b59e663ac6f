import { shellWord } from '../../placeholder.js';
import { literalsIn } from './ruby-source.js';

/** The literals assigned to an attribute in the block that configures the task. */
type Attribute = (name: string) => string[];

interface TaskLibrary {
  readonly defaultName: string;
  /** A command that does what the task does. */
  readonly command: (attribute: Attribute) => readonly string[];
}

function testLoader(defaultPattern: string): TaskLibrary['command'] {
  return (attribute) => {
    const patterns = ['pattern', 'test_files', 'test_globs'].flatMap(attribute);
    return ['ruby -Itest -rminitest/autorun', ...(patterns.length > 0 ? patterns : [defaultPattern])];
  };
}

const TASK_LIBRARIES = new Map<string, TaskLibrary>(
  Object.entries({
    'RSpec::Core::RakeTask': {
      defaultName: 'spec',
      command: (attribute) => [
        'rspec',
        ...attribute('pattern').map((pattern) => `--pattern ${shellWord(pattern)}`),
        ...attribute('rspec_opts'),
      ],
    },
    'Rake::TestTask': { defaultName: 'test', command: testLoader('test/test*.rb') },
    'Minitest::TestTask': { defaultName: 'test', command: testLoader('test/**/{test_*,*_test}.rb') },
    'RuboCop::RakeTask': {
      defaultName: 'rubocop',
      command: (attribute) => ['rubocop', ...attribute('options')],
    },
    'Cucumber::Rake::Task': {
      defaultName: 'cucumber',
      command: (attribute) => ['cucumber', ...attribute('cucumber_opts')],
    },
    'Reek::Rake::Task': { defaultName: 'reek', command: () => ['reek'] },
    'Steep::RakeTask': { defaultName: 'steep', command: () => ['steep check'] },
    'YARD::Rake::YardocTask': { defaultName: 'yard', command: () => ['yard'] },
  } satisfies Record<string, TaskLibrary>),
);

/** The task that a statement such as `RSpec::Core::RakeTask.new(:spec)` defines, with its arguments as written. */
export function libraryTask(
  head: string,
  body: readonly string[],
): { args: string; defaultName: string; command: string } | null {
  if (/^require\s*\(?["']standard\/rake["']/.test(head))
    return { args: '', defaultName: 'standard', command: 'standardrb' };
  const [, className = '', args = ''] = /^(?:::)?([\w:]+)\.(?:new|create)\b(.*)/.exec(head) ?? [];
  const library = TASK_LIBRARIES.get(className);
  if (!library) return null;
  const attribute: Attribute = (name) =>
    body.flatMap((statement) =>
      literalsIn(new RegExp(`^\\w+\\.${name}\\s*(?:\\+?=|<<)(.*)`).exec(statement)?.[1] ?? ''),
    );
  return { args, defaultName: library.defaultName, command: library.command(attribute).join(' ') };
}
