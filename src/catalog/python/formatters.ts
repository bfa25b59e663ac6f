import { literalCall } from '../sightings.js';
import type { Tool } from '../tool.js';
import { readFormatter } from './programs.js';
import type { PythonProject } from './project.js';

type Facts = Pick<Tool<PythonProject>, 'id' | 'name' | 'tested' | 'read'>;

/** A formatter is a lint tier only where the project runs it as a check. */
function formatter(program: string, facts: Facts): Tool<PythonProject> {
  return {
    ...facts,
    tiers: ['lint'],
    programs: [program],
    propose(project, _, sightings) {
      const seen = literalCall(project, sightings);
      if (!seen) return [];
      return [
        { tier: 'lint', command: [...project.prefix, program, ...seen.call.args], evidence: [seen.evidence] },
      ];
    },
  };
}

export const black = formatter('black', {
  id: 'black',
  name: 'Black',
  tested: 'output',
  read: readFormatter,
});

export const ruffFormat = formatter('ruff', {
  id: 'ruff-format',
  name: 'ruff format',
  tested: 'run',
  read: (call) => (call.args[0] === 'format' ? { ...readFormatter(call), alongWith: ['ruff'] } : null),
});
