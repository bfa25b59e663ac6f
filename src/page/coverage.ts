import type { PageData, PageFigure, PageFile, PageProject } from '../model/page-data.js';
import { counted } from '../model/plain-text.js';
import { sourceBlock } from './code.js';
import { disclosure, element, pagedList, share, type Child } from './dom.js';

/** Without a target, a bar has no colour: no figure is good or bad then. */
function figureRow({ name, percent, text }: PageFigure, target: number | null, tag = ''): Child[] {
  const bar = share(0, percent, target === null ? '' : percent < target ? 'failed' : 'passed');
  if (target !== null) {
    bar.classList.add('targeted');
    bar.style.setProperty('--target', `${target}%`);
  }
  const label = element('span', 'name', name, tag && element('span', 'tag failed', tag));
  return [label, bar, element('span', 'figure', text)];
}

function uncoveredChanges({ source }: PageFile): number {
  return source.changed?.length ?? 0;
}

function fileRow(file: PageFile, target: number | null): HTMLElement {
  const { source, missed } = file;
  const changed = uncoveredChanges(file);
  const head = figureRow(file, target, changed > 0 ? `${counted(changed, 'changed line')} not covered` : '');
  const body = (): Child[] => [
    source.excerpts.length > 0 ? sourceBlock(source) : `Lines not covered: ${missed}`,
  ];
  return disclosure(head, source.excerpts.length > 0 || missed ? body : null, changed > 0);
}

function projectRow(project: PageProject, isOnlyOne: boolean): HTMLElement {
  const files = project.files.toSorted((a, b) => uncoveredChanges(b) - uncoveredChanges(a));
  const body = (): Child[] => [pagedList(files, (file) => fileRow(file, project.target))];
  const isOpen = isOnlyOne || files.some(uncoveredChanges);
  return disclosure(figureRow(project, project.target), files.length > 0 ? body : null, isOpen);
}

export function coverageView({ text, projects }: NonNullable<PageData['coverage']>): Child[] {
  return [element('p', 'muted', text), pagedList(projects, (one) => projectRow(one, projects.length === 1))];
}
