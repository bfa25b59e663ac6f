import { expect, test } from '@jest/globals';
import { detectWith, type Texts, workflowRunning } from '../../support/in-memory.js';

const SUITE = {
  'phpunit.xml.dist':
    '<phpunit><testsuites><testsuite name="unit"><directory>./tests/Unit</directory></testsuite></testsuites></phpunit>',
  'tests/Unit/CartTest.php': '',
};
const composer = (packages: string[], rest: object = {}) => ({
  'composer.json': JSON.stringify({
    'require-dev': Object.fromEntries(packages.map((name) => [name, '*'])),
    autoload: { 'psr-4': {} },
    ...rest,
  }),
});
const detect = (files: Texts, present: string[] = []) =>
  detectWith({ ...SUITE, ...files }, { programs: ['php', 'composer', 'phpunit'], present });
const PHPUNIT = composer(['phpunit/phpunit']);

test('the PHPUnit on PATH serves only a project that needs nothing installed', () => {
  expect(detect({}).harnesses).toMatchObject([{ command: ['phpunit'], runnability: 'runnable' }]);
  expect(detect(PHPUNIT).harnesses).toMatchObject([
    { command: ['vendor/bin/phpunit'], installRequired: true },
  ]);
  expect(detect(PHPUNIT, ['vendor/autoload.php', 'vendor/bin/phpunit']).harnesses).toMatchObject([
    { command: ['vendor/bin/phpunit'], runnability: 'runnable' },
  ]);
});

test('Pest is the runner if it is required, not if its plugin is merely allowed', () => {
  expect(detect(composer(['pestphp/pest', 'phpunit/phpunit'])).commands('unit')).toEqual(['vendor/bin/pest']);
  const allowed = composer(['phpunit/phpunit'], {
    config: { 'allow-plugins': { 'pestphp/pest-plugin': true } },
  });
  expect(detect(allowed).first('unit')?.framework).toBe('phpunit');
});

test('tests outside the configured suites are named', () => {
  expect(detect({ 'tests/Api/PayTest.php': '' }).risks).toEqual([
    'No step runs the test file tests/Api/PayTest.php.',
  ]);
});

test('without a coverage driver the tests still run, and coverage says what it lacks', () => {
  const files = composer(['pestphp/pest'], {
    scripts: { test: '@test:unit', 'test:unit': 'pest --coverage --min=95' },
  });
  const settings = '/etc/php/8.3/cli/conf.d/20-pcov.ini';
  const without = detect({ ...files, [settings]: ';extension=pcov.so' });
  expect(without.commands('unit')).toEqual(['vendor/bin/pest']);
  expect(without.first('coverage')).toMatchObject({
    lacks: 'a coverage driver for PHP',
    coverageThreshold: 95,
  });
  expect(detect({ ...files, [settings]: 'extension=pcov.so' }).first('coverage')).toMatchObject({
    command: expect.arrayContaining(['composer']),
    lacks: null,
  });
});

test('Laravel runs through artisan, with a key only if it has none', () => {
  const app = {
    artisan: '',
    ...composer(['phpunit/phpunit'], {
      scripts: { test: ['@php artisan config:clear', '@php artisan test'] },
    }),
  };
  const unit = detect(app).first('unit');
  expect(unit).toMatchObject({
    command: ['composer', 'run-script', 'test'],
    framework: 'phpunit',
    understood: true,
  });
  expect(unit?.env.APP_KEY).toHaveLength(32);
  expect(detect({ ...app, '.env.testing': 'APP_KEY=own' }).first('unit')?.env.APP_KEY).toBeUndefined();
});

test.each([
  ['larastan/larastan', 'phpstan.neon.dist', 'typecheck', 'phpstan analyse --no-progress --memory-limit=-1'],
  ['vimeo/psalm', 'psalm.xml', 'typecheck', 'psalm --no-progress'],
  ['squizlabs/php_codesniffer', 'phpcs.xml.dist', 'lint', 'phpcs --report=emacs'],
  ['friendsofphp/php-cs-fixer', '.php-cs-fixer.dist.php', 'lint', 'php-cs-fixer fix --dry-run --diff'],
  ['laravel/pint', 'pint.json', 'lint', 'pint --test'],
  ['infection/infection', 'infection.json5', 'mutation', 'infection --no-progress --show-mutations'],
])('%s needs both its package and %s', (name, config, tier, command) => {
  expect(detect({ ...composer([name]), [config]: '' }).commands(tier)).toEqual([`vendor/bin/${command}`]);
  expect(detect({ ...PHPUNIT, [config]: '' }).commands(tier)).toEqual([]);
});

test('a script that fixes is passed over for the check that CI runs', () => {
  const files = composer(['laravel/pint'], { scripts: { lint: 'pint' } });
  expect(detect(files).commands('lint')).toEqual([]);
  expect(
    detect({ ...files, ...workflowRunning('vendor/bin/pint --test --format=checkstyle') }).commands('lint'),
  ).toEqual(['vendor/bin/pint --test']);
});

test('a monorepo that replaces its packages tests them once', () => {
  const { commands } = detect({
    ...composer(['phpunit/phpunit'], { replace: { 'shop/cart': 'self.version' } }),
    'src/Cart/composer.json': '{"name": "shop/cart"}',
    'src/Cart/phpunit.xml.dist': '',
  });
  expect(commands('unit')).toEqual(['vendor/bin/phpunit']);
});

test('a composer.json that does not parse is a parse error', () => {
  expect(detect({ 'composer.json': '{' }).failure).toMatchObject({
    whatFailed: 'parse_error',
    offendingPath: 'composer.json',
  });
});
