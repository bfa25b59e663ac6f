// https://docs.oasis-open.org/sarif/sarif/v2.1.0/sarif-v2.1.0.html
import type { DiagnosticObservation } from '../../model/observation.js';
import {
  listOf,
  numberOf,
  tableAt,
  tablesOf,
  textOf,
  valueAt,
  type Table,
} from '../../system/manifest/data.js';
import { UnreadableReport, type JsonFormat } from '../format.js';

type SarifLocation = Pick<DiagnosticObservation, 'file' | 'line' | 'endLine' | 'column'>;

const ABSOLUTE = /^([a-z][\w+.-]*:|\/)/i;

export function placeOf(result: Table, run: Table): SarifLocation {
  const [location] = listOf(result.locations);
  // Version 1, which the C# compiler still writes by default, has `resultFile`.
  const physical = tableAt(valueAt(location, 'physicalLocation') ?? valueAt(location, 'resultFile'));
  const artifact = tableAt(physical.artifactLocation ?? physical);
  const listed = valueAt(listOf(run.artifacts)[numberOf(artifact.index) ?? -1], 'location');
  const uri = withBases(
    artifact.uri === undefined ? tableAt(listed) : artifact,
    tableAt(run.originalUriBaseIds),
  );
  const { startLine, endLine, startColumn } = tableAt(physical.region);
  return {
    file: uri === '' ? undefined : pathOf(uri),
    line: numberOf(startLine),
    endLine: numberOf(endLine),
    column: numberOf(startColumn),
  };
}

function withBases(location: Table, bases: Table): string {
  const uri = textOf(location.uri) ?? '';
  const baseId = textOf(location.uriBaseId);
  if (baseId === undefined || ABSOLUTE.test(uri)) return uri;
  // Each base is used once, so bases that name each other end.
  const { [baseId]: base, ...otherBases } = bases;
  return withBases(tableAt(base), otherBases).replace(/[^/]$/, '$&/') + uri;
}

function pathOf(uri: string): string {
  const path = uri.replace(/^file:(\/\/(localhost)?)?/, '').replace(/^\/(?=[a-z](:|%3A))/i, '');
  try {
    return decodeURIComponent(path);
  } catch {
    // The tool wrote a plain path with a percent sign in it.
    return path;
  }
}

export const sarif: JsonFormat = {
  id: 'sarif',
  kind: 'lint',
  recognises: (document) =>
    Array.isArray(valueAt(document, 'runs')) &&
    (/^[12]\.\d/.test(textOf(valueAt(document, 'version')) ?? '') ||
      /sarif/i.test(textOf(valueAt(document, '$schema')) ?? '')),
  read(document, emit) {
    const runs = tablesOf(valueAt(document, 'runs'));
    for (const run of runs) {
      for (const result of tablesOf(run.results)) if (isOpen(result)) emit(diagnosticOf(result, run));
    }
    runs.forEach(refuseBrokenRun);
  },
};

function isOpen(result: Table): boolean {
  const suppressed = tablesOf(result.suppressions).some(({ status = 'accepted' }) => status === 'accepted');
  return (
    !suppressed &&
    result.baselineState !== 'absent' &&
    result.kind !== 'pass' &&
    result.kind !== 'notApplicable'
  );
}

function diagnosticOf(result: Table, run: Table): DiagnosticObservation {
  const rule = ruleOf(result, run);
  return {
    kind: 'diagnostic',
    category: 'lint',
    level: levelOf(result, rule),
    message: messageOf(result, rule, run),
    rule: textOf(result.ruleId ?? valueAt(result.rule, 'id') ?? rule.id),
    tool: textOf(valueAt(run.tool, 'driver', 'name') ?? valueAt(run.tool, 'name')),
    ...placeOf(result, run),
  };
}

function ruleOf(result: Table, run: Table): Table {
  const extension = numberOf(valueAt(result.rule, 'toolComponent', 'index'));
  const component =
    extension === undefined
      ? valueAt(run.tool, 'driver')
      : listOf(valueAt(run.tool, 'extensions'))[extension];
  const rules = tablesOf(valueAt(component, 'rules'));
  const id = result.ruleId ?? valueAt(result.rule, 'id');
  const index = numberOf(result.ruleIndex ?? valueAt(result.rule, 'index')) ?? -1;
  return rules[index] ?? rules.find((rule) => rule.id === id) ?? {};
}

function levelOf(result: Table, rule: Table): DiagnosticObservation['level'] {
  const isFailure = (result.kind ?? 'fail') === 'fail';
  const level =
    result.level ?? (isFailure ? (valueAt(rule.defaultConfiguration, 'level') ?? 'warning') : 'none');
  return level === 'error' || level === 'warning' ? level : 'notice';
}

function messageOf({ message }: Table, rule: Table, run: Table): string {
  const { text, markdown, id, arguments: values } = tableAt(message);
  const key = textOf(id) ?? '';
  const template = textOf(
    textOf(message) ??
      text ??
      valueAt(rule.messageStrings, key, 'text') ??
      valueAt(run.tool, 'driver', 'globalMessageStrings', key, 'text') ??
      markdown ??
      valueAt(rule.shortDescription, 'text'),
  );
  const filled = template?.replace(
    /\{(\d+)\}/g,
    (mark, index: string) => textOf(listOf(values)[Number(index)]) ?? mark,
  );
  return filled ?? 'The report gives no message.';
}

/** Some tools call every run with findings unsuccessful. One that failed without any, or says why, is incomplete. */
function refuseBrokenRun(run: Table): void {
  for (const invocation of tablesOf(run.invocations)) {
    if (invocation.executionSuccessful !== false) continue;
    const notices = [invocation.toolExecutionNotifications, invocation.toolConfigurationNotifications];
    const error = notices.flatMap(tablesOf).find(({ level }) => level === 'error');
    if (!error && listOf(run.results).length > 0) continue;
    const reason = textOf(valueAt(error, 'message', 'text'));
    throw new UnreadableReport(`says that its tool did not finish${reason ? ` (${reason})` : ''}`);
  }
}
