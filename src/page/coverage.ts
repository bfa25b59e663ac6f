import type { PageData, PageFigure, PageFile } from '../model/page-data.js';
import { sourceBlock } from './code.js';
import { disclosure, element, pagedList, share, type Child } from './dom.js';

function figureRow({ name, percent, text }: PageFigure, status: string): Child[] {
  return [element('span', 'name', name), share(0, percent, status), element('span', 'figure', text)];
}

function fileRow(file: PageFile): HTMLElement {
  const { source, missed } = file;
  const body = (): Child[] => [
    source.excerpts.length > 0 ? sourceBlock(source) : `Lines not covered: ${missed}`,
  ];
  return disclosure(figureRow(file, 'passed'), source.excerpts.length > 0 || missed ? body : null);
}

export function coverageView({ text, projects }: NonNullable<PageData['coverage']>): Child[] {
  const list = pagedList(projects, (project) =>
    disclosure(
      figureRow(project, project.isUnderTarget ? 'failed' : 'passed'),
      project.files.length > 0 ? () => [pagedList(project.files, fileRow)] : null,
      projects.length === 1,
    ),
  );
  return [element('p', 'muted', text), list];
}
