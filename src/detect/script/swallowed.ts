import type { SyntaxNode } from 'unbash';

/** Whether a command's failure fails its script. `if-strict`: only under `set -e` or `pipefail`. */
export type Failure = 'counts' | 'if-strict' | 'swallowed';

const ALWAYS_SUCCEEDS = /^(?:(?:\/usr)?\/bin\/)?(?:true|:|echo|printf|(?:exit|return) +0)(?:\s|$)/;
const PASSES_TEXT_ON = /^(?:cat|tee|head|tail|sort)(?:\s|$)/;
const STRICT = /\bset +-\w*e|\berrexit\b|\bpipefail\b|^#!.* -\w*e/;

export function isStrict(source: string): boolean {
  return STRICT.test(source);
}

function alwaysSucceeds(node: SyntaxNode, source: string): boolean {
  const succeeds = (child: SyntaxNode): boolean => alwaysSucceeds(child, source);
  switch (node.type) {
    case 'Command':
      return ALWAYS_SUCCEEDS.test(source.slice(node.pos, node.end));
    case 'Statement':
      return succeeds(node.command);
    case 'Subshell':
    case 'BraceGroup':
      return succeeds(node.body);
    case 'CompoundList':
    case 'AndOr':
      return node.commands.every(succeeds);
    default:
      return false;
  }
}

/** For each command of a list, a chain or a pipeline: what the others make of its failure. */
export function failuresIn(node: SyntaxNode, source: string): Failure[] {
  const allBut = (count: number, last: Failure): Failure[] =>
    Array.from({ length: count }, (_, index) => (index < count - 1 ? last : 'counts'));
  switch (node.type) {
    case 'AndOr': {
      const last = node.operators.lastIndexOf('||');
      const isExcused =
        last >= 0 && node.commands.slice(last + 1).every((rest) => alwaysSucceeds(rest, source));
      return node.commands.map((_, index) => (isExcused && index <= last ? 'swallowed' : 'counts'));
    }
    case 'Script':
    case 'CompoundList':
      // A script that reads `$?` may well pass the failure on.
      return allBut(
        node.commands.length,
        node.commands.length > 1 && source.includes('$?') ? 'counts' : 'if-strict',
      );
    case 'Pipeline': {
      const last = node.commands.at(-1);
      const isShown = last !== undefined && PASSES_TEXT_ON.test(source.slice(last.pos, last.end));
      return allBut(node.commands.length, isShown ? 'if-strict' : 'counts');
    }
    default:
      return [];
  }
}
