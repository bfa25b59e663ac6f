import { expect, test } from '@jest/globals';
import { toolById } from '../../../src/catalog/catalog.js';
import { detectWith, type Texts, workflowRunning } from '../../support/in-memory.js';

const SPEC = 'RSpec.describe Cart do\nend';
const TEST = "require 'minitest/autorun'\nclass CartTest < Minitest::Test\nend";
const gemfile = (...gems: string[]) => gems.map((gem) => `gem '${gem}'\n`).join('');
const GEM = { Gemfile: gemfile('rake', 'rspec'), 'lib/cart.rb': '', 'spec/cart_spec.rb': SPEC };
const APP = {
  Gemfile: gemfile('rails'),
  Rakefile: 'Rails.application.load_tasks',
  'bin/rails': '',
  'config/application.rb': '',
  'config/environment.rb': '',
  'config/database.yml': '',
  'db/schema.rb': '',
  'test/test_helper.rb': "require 'rails/test_help'",
  'test/models/cart_test.rb': '',
  'test/system/checkout_test.rb': '',
};
const detect = (files: Texts, present: string[] = []) =>
  detectWith(files, { programs: ['ruby', 'bundle', 'rspec', 'make'], present });

test('specs run without a Gemfile', () => {
  expect(detect({ 'spec/cart_spec.rb': SPEC }).harnesses).toMatchObject([
    { tier: 'unit', command: ['rspec'], install: [], runnability: 'runnable' },
  ]);
});

test('the install is frozen only with a lockfile', () => {
  expect(detect(GEM).first('unit')?.install[0]?.env).toBeUndefined();
  expect(detect({ ...GEM, 'Gemfile.lock': '' }).first('unit')?.install).toMatchObject([
    { command: ['bundle', 'install'], env: { BUNDLE_FROZEN: 'true' } },
  ]);
});

test('gems count as missing only where the installed ones can be seen', () => {
  const system = ['bundler-2.3.15', 'rake-13.0.6'].map(
    (gem) => `/usr/lib/ruby/gems/3.1.0/specifications/${gem}.gemspec`,
  );
  const vendored = 'vendor/bundle/ruby/3.1.0/specifications/rspec-3.12.0.gemspec';
  const runnability = (present: string[]) => detect(GEM, present).first('unit')?.runnability;
  expect([[], system, [...system, vendored]].map(runnability)).toEqual([
    'runnable',
    'prereq-missing',
    'runnable',
  ]);
});

test('each sub-gem runs its own framework, and a dummy app does not run', () => {
  const { commands, harnesses } = detect({
    Gemfile: gemfile('rake', 'minitest'),
    Rakefile: 'Minitest::TestTask.create',
    'test/test_cart.rb': TEST,
    'test/dummy/Rakefile': '',
    'plugin/plugin.gemspec': '',
    'plugin/spec/plugin_spec.rb': SPEC,
  });
  expect(commands('unit')).toEqual(['bundle exec rake test', 'plugin$ bundle exec rspec']);
  expect(harnesses.map(({ framework }) => framework)).toEqual(['minitest', 'rspec']);
});

test('a test task that also lints gives way to a command that loads every file', () => {
  const Rakefile = 'RuboCop::RakeTask.new\nRake::TestTask.new\ntask test: :rubocop';
  const [command] = detect({ Gemfile: gemfile('rake'), Rakefile, 'test/test_cart.rb': TEST }).commands(
    'unit',
  );
  expect(command).toContain('Dir["test/**/{*_test,test_*}.rb"]');
});

test.each([
  ['spec/cart_spec.rb', "require 'minitest/autorun'\ndescribe Cart do", 'minitest'],
  ['test/test_cart.rb', 'class CartTest < Test::Unit::TestCase', 'test-unit'],
])('the framework of %s is read from its source', (file, source, framework) => {
  expect(detect({ Gemfile: '', [file]: source }).harnesses).toMatchObject([{ framework }]);
});

test('a Rails app has its system tests as e2e, and only the test database is set up', () => {
  expect(detect(APP).first('unit')?.prerequisites).toEqual([]);
  const { harnesses, risks } = detect({ ...APP, ...workflowRunning('bin/rails db:setup test') });
  expect(harnesses).toMatchObject([
    {
      tier: 'unit',
      command: ['bin/rails', 'test'],
      prerequisites: [{ command: ['bin/rails', 'db:test:prepare'] }],
    },
    { tier: 'e2e', command: ['bin/rails', 'test:system'], lacks: 'a browser' },
  ]);
  expect(risks).toEqual([]);
});

test('features and excluded specs that nothing runs are named', () => {
  const files = {
    ...GEM,
    '.rspec': '--exclude-pattern "spec/slow/*"',
    'spec/slow/load_spec.rb': SPEC,
    'features/pay.feature': '',
  };
  expect(detect(files).risks).toEqual([
    'No step runs the test files features/pay.feature, spec/slow/load_spec.rb.',
  ]);
  expect(detect({ ...files, ...workflowRunning('bundle exec cucumber') }).commands('integration')).toEqual([
    'bundle exec cucumber',
  ]);
});

test.each([
  ["require 'simplecov'\nSimpleCov.start { minimum_coverage 90 }", [{ env: {}, coverageThreshold: 90 }]],
  ["if ENV['COV'] == 'yes'\n  require 'simplecov'\n  SimpleCov.start\nend", [{ env: { COV: 'yes' } }]],
  ["require 'simplecov'\nSimpleCov.start unless ENV['CI']", []],
  ["# require 'simplecov'\n# SimpleCov.start", []],
])('SimpleCov in the helper %j', (helper, expected) => {
  const { harnesses } = detect({ ...GEM, 'spec/spec_helper.rb': helper });
  expect(harnesses.filter(({ tier }) => tier === 'coverage')).toMatchObject(expected);
});

test.each([
  ['rubocop-rails-omakase', '.rubocop.yml', 'lint', 'bundle exec rubocop'],
  ['standard', '.standard.yml', 'lint', 'bundle exec standardrb --no-fix'],
  ['sorbet', 'sorbet/config', 'typecheck', 'bundle exec srb tc'],
  ['steep', 'Steepfile', 'typecheck', 'bundle exec steep check'],
  ['mutant-rspec', 'config/mutant.yml', 'mutation', 'bundle exec mutant run'],
])('%s needs both its gem and %s', (gem, config, tier, command) => {
  expect(detect({ ...GEM, Gemfile: gemfile(gem), [config]: '' }).commands(tier)).toEqual([command]);
  expect(detect({ ...GEM, Gemfile: gemfile(gem) }).commands(tier)).toEqual([]);
  expect(detect({ ...GEM, [config]: '' }).commands(tier)).toEqual([]);
});

test('a linter never runs in its writing mode', () => {
  const Makefile = 'lint:\n\tbundle exec rubocop -A';
  expect(
    detect({ ...GEM, Gemfile: gemfile('rubocop'), '.rubocop.yml': '', Makefile }).commands('lint'),
  ).toEqual(['bundle exec rubocop']);
  const fixing = {
    ...GEM,
    Gemfile: gemfile('standard'),
    '.standard.yml': 'fix: true',
    ...workflowRunning('bundle exec standardrb'),
  };
  expect(detect(fixing).commands('lint')).toEqual(['bundle exec standardrb --no-fix']);
});

test('one minitest test is picked by its escaped name', () => {
  const failed = { name: 'adds (1+1)', suite: ['Cart'], file: 'test/cart_test.rb' };
  expect(toolById('minitest')?.reproduce?.(failed, null)?.slice(-3)).toEqual([
    'test/cart_test.rb',
    '-n',
    String.raw`/adds \(1\+1\)$/`,
  ]);
});

test('a Rake task that starts the interpreter on a file that loads the suite is followed', () => {
  const Rakefile = `task "spec" do\n  sh "#{FileUtils::RUBY} -w #{'-W2' if STRICT} spec/all.rb"\nend`;
  const { harnesses, warnings } = detect({
    Gemfile: gemfile('rake', 'minitest'),
    Rakefile,
    'spec/all.rb': '',
    'spec/cart_spec.rb': "require 'minitest/autorun'\ndescribe Cart do",
  });
  expect(harnesses).toMatchObject([{ command: ['bundle', 'exec', 'rake', 'spec'], framework: 'minitest' }]);
  expect(warnings).toEqual([]);
});
