import type { PageData, PageFindings, PageTest } from '../model/page-data.js';
import { coverageView } from './coverage.js';
import { disclosure, element, pagedList, prose, statusMark, type Child } from './dom.js';
import { gallery } from './screenshots.js';
import { testsView } from './tests.js';
import { timeline } from './timeline.js';

function carried(id: string): unknown {
  return JSON.parse(document.getElementById(id)?.textContent ?? '');
}

function sentences(list: readonly string[]): Child {
  return (
    list.length > 0 &&
    element(
      'ul',
      '',
      list.map((sentence) => element('li', '', prose(sentence))),
    )
  );
}

function tiersView(tiers: PageData['tiers']): Child[] {
  const idle = tiers.filter(({ status }) => status === 'unavailable' || status === 'not-selected');
  const cards = tiers
    .filter((tier) => !idle.includes(tier))
    .map(({ tier, status, word, result, tools, time }) =>
      element(
        'div',
        'tier',
        element('strong', '', statusMark(status), tier),
        element('span', '', result || word),
        element('span', 'muted', [tools, time].filter(Boolean).join(' · ')),
      ),
    );
  return [
    element('div', 'tiers', cards),
    ...idle.map(({ tier, word, result }) =>
      element('p', 'muted', `${word}: ${tier}${result && ` (${result})`}`),
    ),
  ];
}

function findingList({ title, isOpen, items }: PageFindings): HTMLElement {
  const row = ({ place, text, aside }: (typeof items)[number]): HTMLElement =>
    disclosure(
      [
        place && element('span', 'place', place),
        element('span', 'name', text),
        element('span', 'aside', aside),
      ],
      null,
    );
  return disclosure([element('strong', 'name', title)], () => [pagedList(items, row)], isOpen);
}

function show(data: PageData, tests: readonly PageTest[]): void {
  const { findings, audit, ci, steps, coverage, screenshots, risks, notes } = data;
  const views: Record<string, readonly Child[]> = {
    Audit: [audit.length > 0 && pagedList(audit, findingList)],
    Tests: tests.length > 0 ? testsView(tests, data) : [],
    Findings: [findings.length > 0 && pagedList(findings, findingList)],
    Steps: [steps.length > 0 && timeline(steps)],
    CI: [ci.length > 0 && pagedList(ci, findingList)],
    Screenshots: [screenshots.length > 0 && gallery(screenshots)],
    Coverage: coverage ? coverageView(coverage) : [],
    'Residual risks': [sentences(risks)],
    Notes: [sentences(notes)],
  };
  const sections = Object.entries(views)
    .filter(([, content]) => content.some(Boolean))
    .map(([title, content]) => ({ title, content, id: title.toLowerCase().replace(' ', '-') }));
  // Where no test failed, what made the run red goes before the list of those that passed.
  const cause =
    data.verdict === 'red' && tests[0]?.[1] !== 'failed' && (findings[0]?.isOpen ? 'findings' : 'steps');
  sections.sort((a, b) => Number(b.id === cause) - Number(a.id === cause));

  document.title = `${data.headline} · Tiergate`;
  document.body.append(
    element(
      'header',
      '',
      element('h1', '', statusMark(data.verdict === 'green' ? 'passed' : 'failed'), data.headline),
      element('p', 'muted', data.byline),
      sentences(data.reasons),
      tiersView(data.tiers),
    ),
    element(
      'nav',
      { hidden: sections.length < 2 },
      sections.map(({ id, title }) => element('a', { href: `#${id}` }, title)),
    ),
    element(
      'main',
      '',
      sections.map(({ id, title, content }) => element('section', { id }, element('h2', '', title), content)),
    ),
  );
}

show(carried('run-data') as PageData, carried('test-data') as PageTest[]);
