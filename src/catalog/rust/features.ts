import { joinPath } from '../../model/paths.js';
import { listAt, textAt, textsAt } from '../../system/manifest/data.js';
import { flagValues, hasFlag } from '../arguments.js';
import { isLiteral } from '../usages.js';
import type { Survey } from '../survey.js';
import { cargoManifest } from './project.js';

const GATE = /^#!\[cfg\((?:all\()?feature\s*=\s*"([^"]+)"/m;

export function featuresIn(args: readonly string[]): string[] {
  return flagValues(args, '--features', '-F').flatMap((list) => list.split(/[\s,]+/).filter(Boolean));
}

/** The files in a package's `tests` folder that need a feature which these arguments leave off. */
export function gatedTests(directory: string, args: readonly string[], survey: Survey): string[] {
  if (hasFlag(args, '--all-features') || !args.every(isLiteral)) return [];
  const manifest = cargoManifest(survey, directory);
  const asked = featuresIn(args).map((feature) => feature.replace(/.*\//, ''));
  const enabled = new Set([...asked, ...(hasFlag(args, '--no-default-features') ? [] : ['default'])]);
  for (const feature of enabled)
    textsAt(manifest, 'features', feature).forEach((implied) => enabled.add(implied));
  const folder = joinPath(directory, 'tests');
  return survey
    .namesIn(folder)
    .filter((name) => {
      const target = listAt(manifest, 'test').find((test) => `${textAt(test, 'name')}.rs` === name);
      const gate = name.endsWith('.rs') ? GATE.exec(survey.repo.read(joinPath(folder, name)) ?? '') : null;
      return [...textsAt(target, 'required-features'), ...(gate?.slice(1) ?? [])].some(
        (feature) => !enabled.has(feature),
      );
    })
    .map((name) => joinPath(folder, name));
}
