import { distinct } from '../model/collections.js';
import { OUTCOMES, type PageData, type PageTest, type TestDetail } from '../model/page-data.js';
import { counted, durationText } from '../model/plain-text.js';
import { diffBlock, sourceBlock, textBlock } from './code.js';
import { disclosure, element, numberText, pagedList, statusMark, type Child } from './dom.js';
import { gallery } from './screenshots.js';

function particulars(detail: TestDetail, data: PageData): Child[] {
  const { message, diff = [], source, stack, reproduce, url } = detail;
  const screenshots = (detail.screenshots ?? []).flatMap((index) => data.screenshots[index] ?? []);
  return [
    message && element('pre', 'message', message),
    diff.length > 0 && diffBlock(diff),
    source && sourceBlock(source),
    screenshots.length > 0 && gallery(screenshots),
    reproduce && element('pre', 'command', reproduce),
    stack && element('details', 'fold', element('summary', '', 'Stack'), textBlock(stack)),
    url && element('a', { href: url }, 'Open the source'),
  ];
}

function testRow(
  [name, outcome, ms, step, place, detail]: PageTest,
  data: PageData,
  isFirst: boolean,
): HTMLElement {
  const { label = '', project = '' } = data.steps[step] ?? {};
  const origin = place.startsWith(project) ? label.replace(` · ${project}`, '') : label;
  const head = [
    statusMark(outcome),
    element('span', 'name', name, detail?.note && element('span', 'tag', detail.note)),
    element('span', 'aside', [place, origin].filter(Boolean).join(' · ')),
    element('span', 'figure', ms !== null && durationText(ms)),
  ];
  return disclosure(head, detail ? () => particulars(detail, data) : null, isFirst && outcome === 'failed');
}

/** Hidden where there is nothing to choose. */
function choice(label: string, values: readonly string[]): HTMLSelectElement {
  const options = [new Option(`Every ${label}`, ''), ...values.map((value) => new Option(value, value))];
  return element('select', { ariaLabel: label, hidden: values.length < 2 }, options);
}

export function testsView(tests: readonly PageTest[], data: PageData): Child[] {
  const steps = distinct(tests.map((test) => test[3])).flatMap((index) => data.steps[index] ?? []);
  const search = element('input', {
    type: 'search',
    ariaLabel: 'Search the tests',
    placeholder: 'Search names, files and messages  ( / )',
  });
  const tier = choice('tier', distinct(steps.map((step) => step.tier)));
  const project = choice('project', distinct(steps.map((step) => step.project)).sort());
  const outcomes = ['all', ...OUTCOMES.filter((outcome) => tests.some((test) => test[1] === outcome))].map(
    (outcome) => ({
      outcome,
      radio: element('input', {
        type: 'radio',
        name: 'status',
        checked: outcome === (tests[0]?.[1] === 'failed' ? 'failed' : 'all'),
      }),
      count: element('span', 'count'),
    }),
  );
  const found = element('p', { className: 'muted', role: 'status' });
  const list = element('div', '');
  let texts: readonly string[] | undefined;

  function matching(): PageTest[] {
    const words = search.value.toLowerCase().split(/\s+/).filter(Boolean);
    if (words.length > 0)
      texts ??= tests.map(([name, , , , place, detail]) =>
        `${name}\n${place}\n${detail?.message ?? ''}`.toLowerCase(),
      );
    return tests.filter((test, index) => {
      const step = data.steps[test[3]];
      if ((tier.value && step?.tier !== tier.value) || (project.value && step?.project !== project.value))
        return false;
      return words.every((word) => texts?.[index]?.includes(word));
    });
  }

  function update(): void {
    const all = matching();
    let shown = all;
    for (const { outcome, radio, count } of outcomes) {
      const own = outcome === 'all' ? all : all.filter((test) => test[1] === outcome);
      count.textContent = numberText(own.length);
      if (radio.checked) shown = own;
    }
    list.replaceChildren(pagedList(shown, (test, index) => testRow(test, data, index === 0)));
    found.textContent =
      shown.length === tests.length ? '' : `${numberText(shown.length)} of ${counted(tests.length, 'test')}`;
  }

  const statuses = outcomes.map(({ outcome, radio, count }) =>
    element('label', '', radio, `${outcome} `, count),
  );
  const filters = element(
    'div',
    'filters',
    search,
    element('div', { className: 'segments', role: 'radiogroup', ariaLabel: 'status' }, statuses),
    tier,
    project,
  );
  filters.addEventListener('input', update);
  document.addEventListener('keydown', (event) => {
    if (event.key !== '/' || event.target === search) return;
    event.preventDefault();
    search.focus();
  });
  update();
  const unnamed = `The runner counted ${counted(data.unnamedTests, 'more test')} without naming them.`;
  return [filters, found, list, data.unnamedTests > 0 && element('p', 'muted', unnamed)];
}
