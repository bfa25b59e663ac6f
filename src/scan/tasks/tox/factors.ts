// https://tox.wiki/en/stable/config.html#conditional-settings

const MAX_NAMES = 500;

function alternativesIn(group: string): string[] {
  return group.split(',').flatMap((item) => {
    const [, from, to] = /^\s*(\d+)-(\d+)\s*$/.exec(item) ?? [];
    const length = Math.min(Number(to) - Number(from) + 1, MAX_NAMES);
    return length > 0 ? Array.from({ length }, (_, step) => String(Number(from) + step)) : item.trim();
  });
}

function expandBraces(pattern: string): string[] {
  const [, before, group = '', after = ''] = /^([^{]*)\{([^}]*)\}(.*)$/s.exec(pattern) ?? [];
  if (before === undefined) return [pattern];
  const endings = expandBraces(after);
  return alternativesIn(group)
    .flatMap((item) => endings.map((ending) => before + item + ending))
    .slice(0, MAX_NAMES);
}

/** `py{311,312}-django, lint` names three environments. */
export function environmentNames(list: string): string[] {
  const patterns = list.replace(/#.*/g, '').match(/(?:\{[^}]*\}|[^\s,{])+/g) ?? [];
  return patterns.flatMap(expandBraces);
}

/** The lines of a setting that hold for one environment, without their conditions (`py311,!lint: value`). */
export function linesFor(environment: string, value: string): string[] {
  const factors = environment.split('-');
  const holds = (condition: string): boolean =>
    condition
      .split('-')
      .every((factor) => factors.includes(factor.replace('!', '')) !== factor.startsWith('!'));
  return value
    .replace(/\s*\\\n\s*/g, ' ')
    .split('\n')
    .flatMap((line) => {
      const [, conditions, rest = ''] = /^((?:[\w.!{}-]|,\s*)+)\s*:(?:\s+(.*))?$/.exec(line) ?? [];
      return conditions === undefined ? line : environmentNames(conditions).some(holds) ? rest : '';
    })
    .map((line) => line.replace(/\s+#.*/, ''))
    .filter(Boolean);
}
