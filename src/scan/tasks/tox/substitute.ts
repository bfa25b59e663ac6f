import { placeholder } from '../../placeholder.js';

// https://tox.wiki/en/stable/config.html#substitutions

const KNOWN = new Map([
  ['toxinidir', '.'],
  ['toxroot', '.'],
  ['envpython', 'python'],
  ['basepython', 'python'],
  ['toxworkdir', '.tox'],
  ['workdir', '.tox'],
  ['/', '/'],
  [':', ':'],
]);
/** Innermost braces, but not those of a placeholder or escaped ones. */
const SUBSTITUTION = /(?<![$\\])\{((?:\$\{\w+\}|[^{}])*)\}/g;

function valueOf(inner: string, environment: string): string {
  const [kind = '', ...rest] = inner.split(':');
  const key = kind.replaceAll('_', '');
  if (kind === 'posargs') return rest.join(':').trim();
  if (kind === 'env') return rest.length > 1 ? rest.slice(1).join(':') : placeholder(rest[0]);
  if (kind === 'tty') return rest[1] ?? '';
  return key === 'envname' ? environment : (KNOWN.get(inner) ?? KNOWN.get(key) ?? placeholder(kind));
}

/** Fills in tox's `{…}` as for a run with no arguments and no variables set. */
export function substitute(text: string, environment: string): string {
  const next = text
    .replace(/\{env_?bin_?dir\}(\/|\{\/\})/g, '')
    .replace(SUBSTITUTION, (_, inner: string) => valueOf(inner, environment));
  return next === text ? text.replace(/\\([{}])/g, '$1').trim() : substitute(next, environment);
}
