import { distinct } from '../model/collections.js';
import { OUTCOMES, type PageData, type PageTest } from '../model/page-data.js';
import { counted } from '../model/plain-text.js';
import { followAddress, setState, stateOf, type StateKey } from './address.js';
import { button, element, numberText, type Child } from './dom.js';
import { searchTests } from './search.js';
import { testList } from './test-rows.js';

/** Hidden where there is nothing to choose. */
function choice(name: StateKey, values: readonly string[]): HTMLSelectElement {
  const options = [new Option(`Every ${name}`, ''), ...values.map((value) => new Option(value, value))];
  return element('select', { name, ariaLabel: name, hidden: values.length < 2 }, options);
}

/** The tests that the address asks for, of any status. */
function matching(tests: readonly PageTest[], { steps }: PageData): readonly PageTest[] {
  const [tier, project] = [stateOf('tier'), stateOf('project')];
  const inScope = tests.filter(
    ([, , , step]) => (!tier || steps[step]?.tier === tier) && (!project || steps[step]?.project === project),
  );
  const found = searchTests(inScope, stateOf('search') ?? '');
  return stateOf('sort') === 'time' ? found.toSorted((a, b) => (b[2] ?? -1) - (a[2] ?? -1)) : found;
}

/** `open` counts in all the tests. Without it, the first failure is open. */
function openedOf(tests: readonly PageTest[], [first]: readonly PageTest[]): PageTest | undefined {
  const open = stateOf('open');
  if (open !== null) return tests[Number(open)];
  return first?.[1] === 'failed' ? first : undefined;
}

export function testsView(tests: readonly PageTest[], data: PageData): Child[] {
  const steps = distinct(tests.map((test) => test[3])).flatMap((index) => data.steps[index] ?? []);
  const search = element('input', {
    type: 'search',
    name: 'search',
    ariaLabel: 'Search the tests',
    placeholder: 'Search names, files and messages  ( / )',
  });
  const selects = [
    choice('tier', distinct(steps.map((step) => step.tier))),
    choice('project', distinct(steps.map((step) => step.project)).sort()),
    element(
      'select',
      { name: 'sort', ariaLabel: 'sort' },
      new Option('Failures first', ''),
      new Option('Slowest first', 'time'),
    ),
  ];
  const outcomes = ['all', ...OUTCOMES.filter((outcome) => tests.some((test) => test[1] === outcome))].map(
    (outcome) => ({
      outcome,
      radio: element('input', { type: 'radio', name: 'status', value: outcome }),
      count: element('span', 'count'),
    }),
  );
  const found = element('p', { className: 'muted', role: 'status' });
  const list = element('div', '');

  function change(key: StateKey, value: string): void {
    setState(key, value || null, ['open', 'section']);
    update();
  }

  function onToggle(test: PageTest, isOpen: boolean): void {
    const index = String(tests.indexOf(test));
    if (isOpen) setState('open', index, ['section']);
    else if ((stateOf('open') ?? index) === index) setState('open', 'none');
  }

  function update(): void {
    const status = stateOf('status') ?? (tests[0]?.[1] === 'failed' ? 'failed' : 'all');
    for (const field of [search, ...selects]) field.value = stateOf(field.name as StateKey) ?? '';
    const all = matching(tests, data);
    let shown = all;
    for (const { outcome, radio, count } of outcomes) {
      const own = outcome === 'all' ? all : all.filter((test) => test[1] === outcome);
      count.textContent = numberText(own.length);
      radio.checked = outcome === status;
      if (radio.checked) shown = own;
    }
    const isSearch = search.value.trim() !== '';
    const isGrouped = !isSearch && stateOf('sort') === null;
    list.replaceChildren(testList(shown, isGrouped, { data, opened: openedOf(tests, shown), onToggle }));

    const others = isSearch ? all.length - shown.length : 0;
    const share = `${numberText(shown.length)} of ${counted(tests.length, 'test')}`;
    found.replaceChildren(...(shown.length < tests.length ? [share] : []));
    if (others > 0)
      found.append(
        `. ${counted(others, 'match has', 'matches have')} another status. `,
        button('Show all matches', () => change('status', 'all')),
      );
  }

  const statuses = outcomes.map(({ outcome, radio, count }) =>
    element('label', '', radio, `${outcome} `, count),
  );
  const filters = element(
    'div',
    'filters',
    search,
    element('div', { className: 'segments', role: 'radiogroup', ariaLabel: 'status' }, statuses),
    selects,
  );
  filters.addEventListener('input', ({ target }) => {
    const { name, value } = target as HTMLInputElement | HTMLSelectElement;
    change(name as StateKey, value);
  });
  document.addEventListener('keydown', (event) => {
    if (event.key !== '/' || event.target === search) return;
    event.preventDefault();
    search.focus();
  });
  followAddress(update);
  const unnamed = `The runner counted ${counted(data.unnamedTests, 'more test')} without naming them.`;
  return [filters, found, list, data.unnamedTests > 0 && element('p', 'muted', unnamed)];
}
