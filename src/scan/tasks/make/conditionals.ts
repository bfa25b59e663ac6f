import { hasPlaceholder } from '../../placeholder.js';
import { expand, type Scope, splitArguments } from './expand.js';

const DIRECTIVE = /^(?:(endif)|(else)\b\s*)?(?:(ifn?eq|ifn?def)\b\s*(.*))?$/;
/** What a makefile that asks about its host will most likely be told. */
const USUAL_HOST = /^(linux|amd64|x86_64)$/i;

function areEqual(operands: string, scope: Scope): boolean {
  const quoted = /^["'](.*?)["']\s+["'](.*)["']$/.exec(operands)?.slice(1);
  const sides = (quoted ?? splitArguments(operands.slice(1, -1))).map((side) => expand(side, scope).trim());
  return sides[0] === sides[1] || (sides.some(hasPlaceholder) && sides.some((side) => USUAL_HOST.test(side)));
}

function holds(test: string, operands: string, scope: Scope): boolean {
  const outcome = test.endsWith('eq')
    ? areEqual(operands, scope)
    : Boolean(scope.valueOf(expand(operands, scope)));
  return outcome !== test.startsWith('ifn');
}

/** Follows the nesting of `ifeq`, `ifdef`, `else` and `endif` through a makefile. */
export class Conditionals {
  private readonly branches: ('taken' | 'waiting' | 'over')[] = [];

  get active(): boolean {
    return this.branches.every((branch) => branch === 'taken');
  }

  /** False if the line is no conditional directive. */
  follow(line: string, scope: Scope): boolean {
    const [whole, endif, otherwise, test, operands = ''] = DIRECTIVE.exec(line) ?? [];
    if (!whole) return false;
    const before = endif || otherwise ? this.branches.pop() : 'waiting';
    if (endif) return true;
    if (before !== 'waiting') this.branches.push('over');
    else this.branches.push(!test || holds(test, operands, scope) ? 'taken' : 'waiting');
    return true;
  }
}
