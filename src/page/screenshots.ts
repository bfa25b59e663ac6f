import type { PageScreenshot } from '../model/page-data.js';
import { element, pagedList } from './dom.js';

export function screenshot({ file, url }: PageScreenshot): HTMLElement {
  if (url === null)
    return element('figure', '', element('figcaption', 'row', `${file} is too large to show here.`));
  const image = element('img', { src: url, alt: file });
  const zoom = element(
    'button',
    { type: 'button', className: 'row', title: 'Zoom', ariaPressed: 'false' },
    image,
  );
  zoom.addEventListener('click', () => (zoom.ariaPressed = String(zoom.ariaPressed === 'false')));
  return element('figure', '', zoom, element('figcaption', '', file));
}

export function gallery(screenshots: readonly PageScreenshot[]): HTMLElement {
  return Object.assign(pagedList(screenshots, screenshot), { className: 'gallery' });
}
