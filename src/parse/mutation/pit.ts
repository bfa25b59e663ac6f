// https://pitest.org/quickstart/basic_concepts/
import type { MutantObservation } from '../../model/observation.js';
import type { XmlFormat } from '../format.js';

/** The rest (not viable, out of memory, crashed) say nothing about the tests. */
export const PIT_STATUSES = new Map<unknown, MutantObservation['status']>([
  ['KILLED', 'killed'],
  ['SURVIVED', 'survived'],
  ['NO_COVERAGE', 'no-coverage'],
  ['TIMED_OUT', 'timeout'],
]);

export const pit: XmlFormat = {
  id: 'pit',
  kind: 'mutation',
  recognises: (root) => root === 'mutations',
  start(emit) {
    const fields = new Map<string, string>();
    let status: MutantObservation['status'] | undefined;
    return {
      open(name, attributes) {
        if (name !== 'mutation') return;
        status = PIT_STATUSES.get(attributes.status);
        fields.clear();
      },
      close(name, text) {
        if (name !== 'mutation') fields.set(name, text.trim());
        else if (status) emit(mutantOf(status, fields));
      },
    };
  },
};

function mutantOf(
  status: MutantObservation['status'],
  fields: ReadonlyMap<string, string>,
): MutantObservation {
  const packageNames = fields.get('mutatedClass')?.split('.').slice(0, -1) ?? [];
  const sourceFile = fields.get('sourceFile');
  const change = fields.get('description') ?? fields.get('mutator');
  return {
    kind: 'mutant',
    status,
    description: [fields.get('mutatedMethod'), change].filter(Boolean).join(': '),
    file: sourceFile && [...packageNames, sourceFile].join('/'),
    line: Number(fields.get('lineNumber')) || undefined,
  };
}
