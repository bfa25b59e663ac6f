import type { Role } from '../../catalog/program.js';
import { memoise } from '../../model/memo.js';
import type { Tier } from '../../model/tiers.js';

/** The words of a task's name that speak of a tier. Earlier tiers win: `test:types` is a type check. */
const TIER_WORDS: readonly (readonly [Tier, RegExp])[] = [
  ['mutation', /^(mutations?|mutate|mutants)$/],
  ['typecheck', /^(typechecks?|types?|typings?|typescript|tsc|dts)$/],
  ['lint', /lint(s|er|ing)?$/],
  ['e2e', /^(e2e|system)$/],
  ['integration', /^(integrations?|integ|int|functional|acceptance)$/],
  ['coverage', /^(coverage|cover|cov)$/],
  ['unit', /^(units?|unittests?|tests?|specs?)$/],
];
const FILLER = /^(tests?|check|run|ci|all|only|once|default)$/;
const SET_UP = /^(build|compile|bundle|generate|gen|codegen|clean|prepare|setup|pretest)$/;
const FOR_PEOPLE =
  /^(watch|debug|inspect|dev|start|serve|update|fix|write|open|headed|staged|changed|bench|benchmarks?|perf|fuzz|release|publish|deploy|version|(pre|post)(commit|push|publish|pack|install|version|release))$/;

const wordsOf = memoise((name: string): readonly string[] =>
  name
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .replace(/end.?(to|2).?end/, 'e2e')
    .split(/[^a-z0-9]+/)
    .filter(Boolean),
);

export const tierNamed = memoise((name: string): Tier | null => {
  const words = wordsOf(name);
  return TIER_WORDS.find(([, pattern]) => words.some((word) => pattern.test(word)))?.[0] ?? null;
});

export function namesCoverage(name: string): boolean {
  return wordsOf(name).some((word) => tierNamed(word) === 'coverage');
}

/** The name says the tier and nothing else: `test`, `test:unit:ci`, `check-types`, but not `test:api`. */
export function namesOnly(name: string, tier: Tier): boolean {
  return (
    tierNamed(name) === tier &&
    wordsOf(name).every((word) => FILLER.test(word) || (tierNamed(word) === tier && !/.lint$/.test(word)))
  );
}

/** The test tier that a name asks for. Plain `test` asks for none. */
export function testTierNamed(name: string): Role | null {
  const tier = tierNamed(name);
  if (tier === 'e2e' || tier === 'integration') return tier;
  return wordsOf(name).includes('unit') ? 'unit' : null;
}

export function namesSetUp(name: string): boolean {
  return SET_UP.test(wordsOf(name)[0] ?? '');
}

export function namesEveryCheck(name: string): boolean {
  return /^(test|checks?|ci|validate|verify)$/.test(name);
}

/** A task for someone at a keyboard, for a release, or only for other tasks. */
export function isNotForCi(name: string): boolean {
  return name.startsWith('_') || wordsOf(name).some((word) => FOR_PEOPLE.test(word));
}

/** What the name of its task says of a command that cannot be read. */
export function roleNamed(name: string): Role | null {
  if (namesSetUp(name.replace(/^post/, '')) || /^pre(?!tt)/.test(name)) return 'build';
  const tier = tierNamed(name);
  return tier === 'coverage' ? 'unit' : tier;
}
