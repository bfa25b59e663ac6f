import { hasFlag, withoutFlags } from '../arguments.js';
import { literalCall } from '../usages.js';
import type { Tool } from '../tool.js';
import type { CmakeProject } from './project.js';

const FIXING = /^--?fix(-errors|-notes)?$/;

export const clangTidy: Tool<CmakeProject> = {
  id: 'clang-tidy',
  name: 'clang-tidy',
  tiers: ['lint'],
  programs: ['clang-tidy', 'run-clang-tidy'],
  read({ args }) {
    if (hasFlag(args, '--version', '--dump-config', '--list-checks')) return { role: 'idle' };
    const instead = withoutFlags(args, FIXING);
    return instead.length < args.length
      ? { role: 'lint', unfit: 'rewrites files', instead }
      : { role: 'lint' };
  },
  // A .clang-tidy file alone mostly serves editors, and says nothing of which files pass.
  propose(project, _, usages) {
    const { directory, buildDirectory } = project;
    const seen = literalCall(
      project,
      usages.filter(({ reading }) => reading?.role === 'lint'),
    );
    const args = withoutFlags(seen?.call.args ?? [], /^-p$/, ['-p']);
    if (!seen || (seen.call.program === 'clang-tidy' && args.every((each) => each.startsWith('-'))))
      return [];
    const configure = ['cmake', '-S', '.', '-B', buildDirectory, '-DCMAKE_EXPORT_COMPILE_COMMANDS=ON'];
    // A file pattern is for a shell to expand.
    const words = [seen.call.program, '-p', buildDirectory, ...args];
    const command =
      args.some((each) => each.includes('*')) && seen.call.program === 'clang-tidy' ? words.join(' ') : words;
    return [
      {
        tier: 'lint',
        command,
        evidence: [seen.evidence],
        prerequisites: [{ directory, command: configure }],
      },
    ];
  },
};

export const clangFormat: Tool<CmakeProject> = {
  id: 'clang-format',
  name: 'clang-format',
  tiers: ['lint'],
  programs: ['clang-format'],
  read({ args }) {
    if (hasFlag(args, '--dry-run', '-n')) return { role: 'lint' };
    return hasFlag(args, '-i') ? { role: 'other', unfit: 'rewrites files' } : { role: 'idle' };
  },
};
