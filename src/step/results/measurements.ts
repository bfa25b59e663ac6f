import type { Observation } from '../../model/observation.js';
import type { Step } from '../../model/plan.js';
import { consoleReaders as coverageReaders } from '../../parse/coverage/index.js';
import type { ConsoleReader } from '../../parse/format.js';
import { diagnosticReader } from '../../parse/lint/console/reader.js';
import { consoleReaders as mutationReaders } from '../../parse/mutation/index.js';
import { readReportFile, type Collector } from './collector.js';
import { readLog } from './log.js';
import { ofKind, type StepReports } from './reports.js';

interface MeasurementSources {
  readonly step: Step;
  readonly log: string;
  readonly reports: StepReports;
  readonly collector: Collector;
}

interface Measurement {
  readonly kind: 'coverage' | 'mutation';
  readonly observations: readonly Observation['kind'][];
  readonly readers: readonly ConsoleReader[];
}

export const COVERAGE: Measurement = {
  kind: 'coverage',
  observations: ['file-coverage', 'coverage-total'],
  readers: coverageReaders,
};

export const MUTATION: Measurement = { kind: 'mutation', observations: ['mutant'], readers: mutationReaders };

/** From the first source that has it: declared reports, the tools' usual ones, others, the console. False if none has. */
export async function readMeasurement(
  sources: MeasurementSources,
  { kind, observations, readers }: Measurement,
): Promise<boolean> {
  const { reports, collector, log } = sources;
  const isRead = (): boolean => observations.some((observation) => collector.seen.has(observation));
  for (const files of [() => Promise.resolve(reports.declared), reports.usual, reports.discovered]) {
    if (isRead()) return true;
    for (const { path } of ofKind(kind, await files())) await collector.read(path);
  }
  if (!isRead())
    await readLog(
      log,
      readers.map((reader) => reader.start(collector.emitter())),
    );
  return isRead();
}

/** From the first source that has any: declared reports, the console as text, then as a report, then other reports. */
export async function readDiagnostics(
  { step, log, reports, collector }: MeasurementSources,
  fromConsole: boolean,
): Promise<void> {
  const declared = ofKind('lint', reports.declared);
  for (const { path } of declared) await collector.read(path);
  if (declared.length > 0 || !fromConsole) return;
  const emit = collector.emitter();
  await readLog(log, [
    diagnosticReader(step.profile.tools, emit, step.tier === 'typecheck' ? 'type' : 'lint'),
  ]);
  if (collector.seen.has('diagnostic')) return;
  await readReportFile(log, (observation) => void (observation.kind === 'diagnostic' && emit(observation)));
  if (collector.seen.has('diagnostic')) return;
  for (const { path } of ofKind('lint', [...(await reports.usual()), ...(await reports.discovered())])) {
    await collector.read(path);
  }
}
