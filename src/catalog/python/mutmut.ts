import { firstEvidence } from '../usages.js';
import type { Tool } from '../tool.js';
import type { PythonProject } from './project.js';
import { settingsOf } from './settings.js';

export const mutmut: Tool<PythonProject> = {
  id: 'mutmut',
  name: 'mutmut',
  tiers: ['mutation'],
  programs: ['mutmut'],
  read({ args: [action] }) {
    if (action === 'apply') return { role: 'other', unfit: 'rewrites files' };
    if (action === 'browse') return { role: 'other', unfit: 'opens a window' };
    return { role: action === 'run' ? 'mutation' : 'idle' };
  },
  propose({ directory, declared, prefix }, survey, usages) {
    const seen = usages.find(({ reading }) => reading?.role === 'mutation');
    const evidence = firstEvidence(
      seen?.evidence,
      declared.has('mutmut') && settingsOf('mutmut', survey, directory)?.evidence,
    );
    return evidence.length > 0 ? [{ tier: 'mutation', command: [...prefix, 'mutmut', 'run'], evidence }] : [];
  },
};
