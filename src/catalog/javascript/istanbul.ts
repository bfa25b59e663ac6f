import { afterFlags, flagValue, flagValues, hasFlag } from '../arguments.js';
import type { Tool } from '../tool.js';
import { scriptCommand } from './package-manager.js';
import type { NodeProject } from './project.js';
import {
  configEvidence,
  configIn,
  type ConfigPlaces,
  configTextOf,
  isOn,
  linesThreshold,
  stringsOf,
} from './tool-config.js';

const VALUED =
  `-r --reporter -x --exclude -n --include -e --extension -i --require -o --reports-dir --report-dir
  --temp-directory --temp-dir -t --lines --branches --functions --statements -c --config --nycrc-path --src --cwd`.split(
    /\s+/,
  );

const READABLE_REPORTER = /^(text(-summary)?|lcov(only)?|json(-summary)?|clover|cobertura)$/;

function isUnreadable(flags: readonly string[], config: string): boolean {
  const given = flagValues(flags, '--reporter', '-r');
  const reporters = given.length > 0 ? given : stringsOf(config, 'reporter');
  return reporters.length > 0 && !reporters.some((reporter) => READABLE_REPORTER.test(reporter));
}

/** c8 and nyc wrap a command, and take the same flags. */
function wrapperTool(id: string, places: ConfigPlaces): Tool<NodeProject> {
  return {
    id,
    name: id,
    tiers: ['coverage'],
    programs: [id],
    thresholdMissed: /^ERROR: Coverage for \w+ .* does not meet/,
    read(call, survey) {
      const words = afterFlags(call.args, VALUED);
      const checksOnly = words[0] === 'check-coverage';
      const own = checksOnly ? call.args : call.args.slice(0, call.args.length - words.length);
      const config = configTextOf({ ...call, args: own }, places, survey);
      const checks = checksOnly || hasFlag(own, '--check-coverage') || isOn(config, 'check-?[cC]overage');
      const lines = flagValue(own, '--lines') ?? linesThreshold(config);
      const threshold =
        own.includes('--100') || isOn(config, '100') ? 100 : checks && lines !== null ? Number(lines) : null;
      if (/^(report|check-coverage|merge|instrument|)$/.test(words[0] ?? ''))
        return { role: 'idle', threshold };
      return { launches: [{ words }], measures: true, unreadable: isUnreadable(own, config), threshold };
    },
    propose(project, survey, usages) {
      const seen = usages.find(({ measured, call }) => measured && call?.directory === project.directory);
      const config = project.declares(id) ? configIn(project.directory, places, survey) : null;
      const args = seen?.call?.args ?? [];
      // A call that lacks only a report keeps its other flags, which say what is measured.
      const wrapped = seen?.reading?.unreadable ? args : afterFlags(args, VALUED);
      const { test = '&', pretest, posttest } = project.scripts;
      const plainTest =
        /[&;]/.test(test) || pretest || posttest ? [] : scriptCommand(project.packageManager, 'test');
      const words = wrapped.length > 0 && !wrapped.join().includes('$') ? wrapped : plainTest;
      const evidence = seen?.evidence ?? (config && configEvidence(config, id, survey));
      if (!evidence || words.length === 0) return [];
      const command = [
        ...(project.declares(id) ? project.execPrefix(id) : []),
        id,
        '--reporter=lcov',
        '--reporter=text',
        ...words,
      ];
      return [{ tier: 'coverage', command, evidence: [evidence] }];
    },
  };
}

export const c8 = wrapperTool('c8', { files: /^\.(c8|nyc)rc(\.json)?$/, key: 'c8' });
export const nyc = wrapperTool('nyc', {
  files: /^(\.nycrc(\.\w+)?|nyc\.config\.[cm]?js)$/,
  key: 'nyc',
  flags: ['--nycrc-path'],
});
