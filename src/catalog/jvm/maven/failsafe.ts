import picomatch from 'picomatch';
import { fileNameOf } from '../../../model/paths.js';
import { executionsWith, type PluginUse, usesOf } from './plugins.js';
import type { Reactor } from './reactor.js';

/** Of its default names, those that Surefire does not take. */
export const INTEGRATION_TEST = /(IT|ITCase)\.\w+$/;

/** Surefire has no switch that leaves Failsafe on, so it is given a name that no test has. */
export const NO_UNIT_TEST = 'NoUnitTests';

function hasTests(use: PluginUse, reactor: Reactor): boolean {
  const names = use
    .settings('includes', 'include')
    .map(({ text }) => fileNameOf(text).replace(/(\.\w+)?$/, '.*'));
  const isIncluded =
    names.length > 0 ? picomatch(names) : (name: string): boolean => INTEGRATION_TEST.test(name);
  return reactor.testsOf(use.module).some(({ file }) => isIncluded(fileNameOf(file)));
}

/** The modules in which Failsafe has tests to run. */
export function failsafeUses(reactor: Reactor, profiles: readonly string[]): PluginUse[] {
  return usesOf(reactor, 'maven-failsafe-plugin', profiles).filter(
    (use) =>
      // With no execution in sight, a parent from a registry supplies one, as Spring Boot's does.
      (use.executions.length === 0 || executionsWith(use, 'integration-test').length > 0) &&
      ['skipITs', 'skipTests', 'skip'].every((parameter) => use.valueOf(parameter) !== 'true') &&
      hasTests(use, reactor),
  );
}
