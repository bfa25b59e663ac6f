import type { PageStep } from '../model/page-data.js';
import { durationText } from '../model/plain-text.js';
import { commandBlock, textBlock } from './code.js';
import { disclosure, element, pagedList, share, statusMark, type Child } from './dom.js';

function particulars({ command, ending, output, logUrl }: PageStep): Child[] {
  return [
    commandBlock(command),
    output && textBlock(output.trimEnd()),
    element('p', 'muted', ending, logUrl && [' · ', element('a', { href: logUrl }, 'the full log')]),
  ];
}

export function timeline(steps: readonly PageStep[]): HTMLElement {
  const spans = steps.flatMap(({ span }) => span ?? []);
  const origin = Math.min(...spans.map(({ start }) => start));
  const percentMs = Math.max(1, ...spans.map(({ end }) => end - origin)) / 100;
  // What failed comes first, and the rest in the order of time.
  const rank = ({ output, span }: PageStep): number =>
    output ? 0 : (span?.start ?? Number.MAX_SAFE_INTEGER);
  return pagedList(
    steps.toSorted((a, b) => rank(a) - rank(b)),
    (step) => {
      const { status, label, span, ms, ending, output } = step;
      const head = [
        statusMark(status),
        element('span', 'label', label),
        span
          ? share((span.start - origin) / percentMs, (span.end - span.start) / percentMs, status)
          : element('span', 'idle', ending),
        element('span', 'figure', ms !== null && durationText(ms)),
      ];
      return disclosure(head, () => particulars(step), Boolean(output));
    },
  );
}
