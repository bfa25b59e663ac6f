// https://docs.oasis-open.org/sarif/sarif/v2.1.0/sarif-v2.1.0.html
import type { DiagnosticObservation } from '../../model/observation.js';
import { UnreadableReport, type JsonFormat } from '../format.js';
import { at, listOf, numberOf, objectOf, objectsOf, textOf, type JsonObject } from '../loose-json.js';
import { placeOf } from './sarif-place.js';

export const sarif: JsonFormat = {
  id: 'sarif',
  kind: 'lint',
  recognises: (document) =>
    Array.isArray(at(document, 'runs')) &&
    (/^[12]\.\d/.test(textOf(at(document, 'version')) ?? '') ||
      /sarif/i.test(textOf(at(document, '$schema')) ?? '')),
  read(document, emit) {
    const runs = objectsOf(at(document, 'runs'));
    for (const run of runs) {
      for (const result of objectsOf(run.results)) if (isOpen(result)) emit(diagnosticOf(result, run));
    }
    runs.forEach(refuseBrokenRun);
  },
};

function isOpen(result: JsonObject): boolean {
  const suppressed = objectsOf(result.suppressions).some(({ status = 'accepted' }) => status === 'accepted');
  return (
    !suppressed &&
    result.baselineState !== 'absent' &&
    result.kind !== 'pass' &&
    result.kind !== 'notApplicable'
  );
}

function diagnosticOf(result: JsonObject, run: JsonObject): DiagnosticObservation {
  const rule = ruleOf(result, run);
  return {
    kind: 'diagnostic',
    category: 'lint',
    level: levelOf(result, rule),
    message: messageOf(result, rule, run),
    rule: textOf(result.ruleId ?? at(result.rule, 'id') ?? rule.id),
    tool: textOf(at(run.tool, 'driver', 'name') ?? at(run.tool, 'name')),
    ...placeOf(result, run),
  };
}

function ruleOf(result: JsonObject, run: JsonObject): JsonObject {
  const extension = numberOf(at(result.rule, 'toolComponent', 'index'));
  const component =
    extension === undefined ? at(run.tool, 'driver') : listOf(at(run.tool, 'extensions'))[extension];
  const rules = objectsOf(at(component, 'rules'));
  const id = result.ruleId ?? at(result.rule, 'id');
  const index = numberOf(result.ruleIndex ?? at(result.rule, 'index')) ?? -1;
  return rules[index] ?? rules.find((rule) => rule.id === id) ?? {};
}

function levelOf(result: JsonObject, rule: JsonObject): DiagnosticObservation['level'] {
  const isFailure = (result.kind ?? 'fail') === 'fail';
  const level = result.level ?? (isFailure ? (at(rule.defaultConfiguration, 'level') ?? 'warning') : 'none');
  return level === 'error' || level === 'warning' ? level : 'notice';
}

function messageOf({ message }: JsonObject, rule: JsonObject, run: JsonObject): string {
  const { text, markdown, id, arguments: values } = objectOf(message);
  const key = textOf(id) ?? '';
  const template = textOf(
    textOf(message) ??
      text ??
      at(rule.messageStrings, key, 'text') ??
      at(run.tool, 'driver', 'globalMessageStrings', key, 'text') ??
      markdown ??
      at(rule.shortDescription, 'text'),
  );
  const filled = template?.replace(
    /\{(\d+)\}/g,
    (mark, index: string) => textOf(listOf(values)[Number(index)]) ?? mark,
  );
  return filled ?? 'The report gives no message.';
}

/** Some tools call every run with findings unsuccessful. One that failed without any, or says why, is incomplete. */
function refuseBrokenRun(run: JsonObject): void {
  for (const invocation of objectsOf(run.invocations)) {
    if (invocation.executionSuccessful !== false) continue;
    const notices = [invocation.toolExecutionNotifications, invocation.toolConfigurationNotifications];
    const error = notices.flatMap(objectsOf).find(({ level }) => level === 'error');
    if (!error && listOf(run.results).length > 0) continue;
    const reason = textOf(at(error, 'message', 'text'));
    throw new UnreadableReport(`says that its tool did not finish${reason ? ` (${reason})` : ''}`);
  }
}
