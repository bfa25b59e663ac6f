import { directoryOf, joinPath, relativePath } from '../../model/paths.js';
import type { Task } from '../../model/repo.js';
import { tableAt, textAt } from '../../system/manifest/data.js';
import { readJson } from '../../system/manifest/json.js';
import type { Project } from '../ecosystem.js';
import { isNamedAsTest } from '../languages/test-files.js';
import { BrokenManifest, fileAtOrAbove, filesOutsideNested, type Survey } from '../survey.js';
import { COVERAGE_FLAG, lacksCoverageDriver } from './coverage-driver.js';
import { laravelVariables } from './laravel.js';
import { configIn } from './phpunit-config.js';

export interface PhpProject extends Project {
  readonly runner: 'phpunit' | 'pest';
  readonly phpVersion: string | null;
  readonly testFiles: readonly string[];
  /** One of its packages brings this program. */
  declares(program: string): boolean;
  /** The project's own copy of a program, or else the one on PATH. */
  locate(program: string): string;
}

const PACKAGES: Readonly<Record<string, RegExp>> = {
  phpunit: /^phpunit\/phpunit$/,
  'simple-phpunit': /^symfony\/phpunit-bridge$/,
  pest: /^pestphp\/pest(-plugin-.*)?$/,
  phpstan: /^(phpstan\/phpstan(?!-phpdoc).*|.*\/larastan)$/,
  psalm: /^vimeo\/psalm$/,
  phpcs: /\/php_codesniffer$|^(doctrine|slevomat)\/coding-standard$|\/wpcs$/,
  'php-cs-fixer': /^friendsofphp\/php-cs-fixer$|^php-cs-fixer\/shim$/,
  pint: /^laravel\/pint$/,
  rector: /^rector\/rector$/,
  infection: /^infection\/infection$/,
};

/** The packages of a monorepo, which its root replaces and tests. */
function replacedPackages(directory: string, replaced: readonly string[], survey: Survey): string[] {
  if (replaced.length === 0) return [];
  return survey
    .filesUnder(directory)
    .filter((file) => file.endsWith('/composer.json'))
    .filter((file) => replaced.includes(textAt(readJson(survey.repo, file)?.data, 'name') ?? ''))
    .map(directoryOf);
}

function measuresCoverage(task: Task, tasks: readonly Task[]): boolean {
  const others = tasks.filter((other) => other !== task);
  const words = task.script.flatMap((text) => text.split(/\s+/));
  return (
    words.some((word) => COVERAGE_FLAG.test(word)) ||
    others.some(
      (other) => task.script.includes(`composer run-script ${other.name}`) && measuresCoverage(other, others),
    )
  );
}

export function phpProject(directory: string, survey: Survey): PhpProject | null {
  const { repo, machine } = survey;
  const composer = readJson(repo, joinPath(directory, 'composer.json'));
  if (composer?.error) throw new BrokenManifest(composer.path, composer.error);
  const testFiles = filesOutsideNested(survey, directory, /^composer\.json$/).filter((file) =>
    isNamedAsTest(file, 'php'),
  );
  const manifest =
    composer?.path ??
    configIn(directory, survey) ??
    testFiles.find((file) => /^tests?\//.test(relativePath(directory, file)));
  // A config inside the test folder belongs to the package around it.
  if (!manifest || (!composer && directory !== '.' && fileAtOrAbove(survey, directory, /^composer\.json$/)))
    return null;

  const data = composer?.data;
  const packages = Object.keys({ ...tableAt(data, 'require'), ...tableAt(data, 'require-dev') }).filter(
    (name) => name.includes('/'),
  );
  const vendor = textAt(data, 'config', 'vendor-dir') ?? 'vendor';
  const bin = textAt(data, 'config', 'bin-dir') ?? joinPath(vendor, 'bin');
  const declares = (program: string): boolean => packages.some((name) => PACKAGES[program]?.test(name));
  const isOnPath = (name: string): boolean =>
    Object.entries(PACKAGES).some(([program, pattern]) => pattern.test(name) && machine.which(program));
  const needsVendor = Object.keys(tableAt(data, 'autoload')).length > 0 || !packages.every(isOnPath);
  const installRequired = needsVendor && !machine.exists(joinPath(directory, vendor, 'autoload.php'));
  const members = replacedPackages(directory, Object.keys(tableAt(data, 'replace')), survey);
  return {
    directory,
    manifest,
    packageManager: composer ? 'composer' : null,
    name: textAt(data, 'name') ?? undefined,
    dependsOn: packages,
    members,
    absorbsMembers: members.length > 0,
    // With a lockfile, `install` keeps to it.
    install: composer
      ? [{ directory, command: ['composer', 'install', '--no-interaction', '--no-progress'] }]
      : [],
    installRequired,
    // Composer ends a script after five minutes.
    env: { ...(composer && { COMPOSER_PROCESS_TIMEOUT: '0' }), ...laravelVariables(directory, survey) },
    path: composer ? [joinPath(directory, bin)] : [],
    provides: (program) => declares(program) || (program === 'phpunit' && installRequired),
    taskCommand: ({ runner, name }) =>
      runner === 'composer' && !/^(pre|post)-/.test(name) ? ['composer', 'run-script', name] : null,
    // Such a script would fail before its first test, though the tests themselves can run.
    onlyEvidence: (task) => measuresCoverage(task, repo.tasksIn(directory)) && lacksCoverageDriver(machine),
    runner: declares('pest') ? 'pest' : 'phpunit',
    phpVersion: /^\d+\.\d+/.exec(textAt(data, 'config', 'platform', 'php') ?? '')?.[0] ?? null,
    testFiles,
    declares,
    locate: (program) =>
      (installRequired && declares(program)) || machine.exists(joinPath(directory, bin, program))
        ? joinPath(bin, program)
        : program,
  };
}
