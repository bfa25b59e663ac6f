import type { PageData, PageFindings, PageTest } from '../model/page-data.js';
import { counted } from '../model/plain-text.js';
import { followAddress, setState, stateOf } from './address.js';
import { coverageView } from './coverage.js';
import { disclosure, element, fold, pagedList, prose, statusMark, type Child } from './dom.js';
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

function riskItem({ start, rest }: PageData['risks'][number]): HTMLElement {
  return element('li', '', prose(start), rest && fold('The rest', () => prose(rest)));
}

/** Where no test failed, the section with what made the run red goes before the tests that passed. */
function causeOf({ verdict, findings, coverage }: PageData, tests: readonly PageTest[]): string | null {
  if (verdict === 'green' || tests[0]?.[1] === 'failed') return null;
  if (coverage?.isCause) return 'coverage';
  return findings[0]?.isOpen ? 'findings' : 'steps';
}

/** A plain link to the section would drop the filters from the address. */
function sectionLink(id: string, label: string): HTMLElement {
  const link = element('a', { href: `#section=${id}` }, label);
  link.addEventListener('click', (event) => {
    event.preventDefault();
    setState('section', id);
    scrollToAddress();
  });
  return link;
}

function scrollToAddress(): void {
  const opened = stateOf('open') === null ? null : document.querySelector('.opened');
  (document.getElementById(stateOf('section') ?? '') ?? opened)?.scrollIntoView();
}

function show(data: PageData, tests: readonly PageTest[]): void {
  const { findings, audit, steps, coverage, screenshots, risks, notes } = data;
  const views: Record<string, readonly Child[]> = {
    Audit: [audit.length > 0 && pagedList(audit, findingList)],
    Tests: tests.length > 0 ? testsView(tests, data) : [],
    Findings: [findings.length > 0 && pagedList(findings, findingList)],
    Steps: [steps.length > 0 && timeline(steps)],

    Screenshots: [screenshots.length > 0 && gallery(screenshots)],
    Coverage: coverage ? coverageView(coverage) : [],
    'Residual risks': [risks.length > 0 && element('ul', '', risks.map(riskItem))],
    Notes: [sentences(notes)],
  };
  const sections = Object.entries(views)
    .filter(([, content]) => content.some(Boolean))
    .map(([title, content]) => ({ title, content, id: title.toLowerCase().replace(' ', '-') }));
  const cause = causeOf(data, tests);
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
      risks.length > 0 &&
        element('p', 'risks', sectionLink('residual-risks', counted(risks.length, 'residual risk'))),
    ),
    element(
      'nav',
      { hidden: sections.length < 2 },
      sections.map(({ id, title }) => sectionLink(id, title)),
    ),
    element(
      'main',
      '',
      sections.map(({ id, title, content }) => element('section', { id }, element('h2', '', title), content)),
    ),
  );
  followAddress(scrollToAddress);
}

show(carried('run-data') as PageData, carried('test-data') as PageTest[]);
