import { basename, join } from 'node:path';
import { workflowFiles } from '../checkout/workflows.js';
import { readSmallFile } from '../system/files.js';

export interface WorkflowJob {
  /** The name of its workflow's file. */
  readonly file: string;
  readonly id: string;
  readonly text: string;
}

/** The jobs of the checkout's workflows. They are cut out by their indentation, which spares every run the YAML parser. */
export function workflowJobs(env: NodeJS.ProcessEnv): WorkflowJob[] {
  const root = env.GITHUB_WORKSPACE ?? '.';
  return workflowFiles(root).flatMap((path) => {
    const file = basename(path);
    const workflow = (readSmallFile(join(root, path)) ?? '').replace(/\r|^ *#.*/gm, '');
    const [, jobs, indent] = /^jobs:.*\n\s*^(( +)[^]*)/m.exec(workflow) ?? [];
    const blocks = jobs?.split(new RegExp(`^${indent}(?=\\S)`, 'm')).slice(1) ?? [];
    return blocks.map((text) => ({ file, id: /[\w-]+/.exec(text)?.[0] ?? '', text }));
  });
}
