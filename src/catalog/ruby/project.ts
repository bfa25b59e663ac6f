import { directoryOf, joinPath, relativePath } from '../../model/paths.js';
import type { Project } from '../ecosystem.js';
import { fileAtOrAbove, fileIn, type Survey } from '../survey.js';
import { declaredGems, lacksGems, lockfileOf } from './gems.js';
import { type SimpleCov, simpleCovIn } from './simplecov.js';
import { type Suite, suitesIn } from './suites.js';

export interface RubyProject extends Project {
  readonly gems: ReadonlySet<string>;
  /** `bundle exec`, where there is a Gemfile. */
  readonly bundled: readonly string[];
  readonly rails: 'app' | 'engine' | null;
  readonly suites: readonly Suite[];
  readonly simpleCov: SimpleCov | null;
}

const GEMFILE = /^(Gemfile|gems\.rb)$/;

function railsKind(directory: string, { repo }: Survey): RubyProject['rails'] {
  const has = (path: string): boolean => repo.has(joinPath(directory, path));
  if (has('config/application.rb') && has('config/environment.rb')) return 'app';
  return has('bin/rails') ? 'engine' : null;
}

function installOf(gemfile: string, { repo }: Survey): Project['install'] {
  const env = repo.has(lockfileOf(gemfile)) ? { BUNDLE_FROZEN: 'true' } : undefined;
  // Without a lockfile, `install` asks the registry even where every gem is there.
  return [
    {
      directory: directoryOf(gemfile),
      command: env ? ['bundle', 'install'] : 'bundle check || bundle install',
      env,
    },
  ];
}

export function rubyProject(directory: string, survey: Survey): RubyProject | null {
  const { repo, machine } = survey;
  // Bundler looks upwards, so a gem without a Gemfile uses the one of the repository around it.
  const gemfile = fileAtOrAbove(survey, directory, GEMFILE);
  const gemspec = fileIn(survey, directory, /\.gemspec$/);
  const outerGemspec = gemfile && fileIn(survey, directoryOf(gemfile), /\.gemspec$/);
  const gems = declaredGems(
    repo,
    [gemfile, gemfile && lockfileOf(gemfile), gemspec, outerGemspec].flatMap((file) => file ?? []),
  );
  const suites = suitesIn(directory, survey, gems);
  const manifest =
    fileIn(survey, directory, GEMFILE) ??
    gemspec ??
    fileIn(survey, directory, /^([Rr]akefile|\.rspec)$/) ??
    suites[0]?.files[0];
  const isNested = directory !== '.' && fileAtOrAbove(survey, directoryOf(directory), GEMFILE) !== null;
  if (!manifest || (isNested && suites.length === 0)) return null;
  const bundled = gemfile ? ['bundle', 'exec'] : [];
  // Bundler refuses to start a Rake that is not in the bundle.
  const hasRake =
    gems.has('rake') || gems.has('rails') || /^ +rake \(/m.test(repo.read(lockfileOf(gemfile ?? '')) ?? '');
  const rake = hasRake || !machine.which('rake') ? [...bundled, 'rake'] : ['rake'];
  return {
    directory,
    manifest,
    packageManager: gemfile ? 'bundler' : null,
    name: gemspec ? relativePath(directory, gemspec).replace(/\.gemspec$/, '') : undefined,
    dependsOn: [...declaredGems(repo, gemspec ? [gemspec] : [])],
    install: gemfile ? installOf(gemfile, survey) : [],
    installRequired: gemfile !== null && lacksGems(machine, gemfile, gems),
    // There is no `execPrefix`: the script of a Rake test task only describes it, and would run one file.
    taskCommand: ({ runner, name }) => (runner === 'rake' ? [...rake, name] : null),
    gems,
    bundled,
    rails: railsKind(directory, survey),
    suites,
    simpleCov: simpleCovIn(directory, survey),
  };
}
