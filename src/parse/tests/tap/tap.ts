import type { Emit, TestObservation } from '../../../model/observation.js';
import { counted } from '../../../model/plain-text.js';
import { UnreadableReport, type LineFormat, type LineHandler } from '../../format.js';
import { appended, LIMITS } from '../../limits.js';
import { errorOutsideTests } from '../failure.js';
import { parsePoint, resultsOf, type Point } from './point.js';

/** The document, or one set of subtests. */
interface Level {
  readonly indent: number;
  /** The point that came before these subtests; otherwise theirs comes after them. */
  readonly opener?: Point;
  readonly results: TestObservation[];
  planned?: number;
  points: number;
}

const VERSION = /^TAP version \d+$/i;
const PLAN = /^1\.\.(\d+)\s*(?:#|$)/;
const BAIL_OUT = /^Bail out!/i;
const NOT_ABOUT_THE_POINT = /^(?:# (?:Subtest|(?:tests|pass|fail) +\d+$|Looks like you)|\}$)/;
const SUBTEST_INDENT = 4;

/** Not tap-parser, which would load a YAML parser for every report and drops blocks that are not valid YAML. */
class TapReader implements LineHandler {
  private readonly root: Level = { indent: 0, results: [], points: 0 };
  private readonly nested: Level[] = [];
  /** The last point, whose diagnostics may still follow. */
  private point: Point | undefined;
  private yamlIndent: number | undefined;
  /** Finished subtests that wait for their point. */
  private subtests: TestObservation[] = [];
  private sawPlan = false;
  private lacksPlan = false;
  private bailedOut = false;

  constructor(private readonly emit: Emit) {}

  private get level(): Level {
    return this.nested.at(-1) ?? this.root;
  }

  line(line: string): void {
    const text = line.trim();
    const indent = line.slice(0, line.indexOf(text)).replaceAll('\t', '    ').length;
    if (this.readsYaml(line, text, indent) || !text) return;
    if (indent % SUBTEST_INDENT === 0 && this.readsStatement(text, indent)) return;
    if (this.point && !this.point.ok && !NOT_ABOUT_THE_POINT.test(text)) {
      this.point.comments = appended(this.point.comments, `${line.replace(/^\s*# ?/, '')}\n`);
    }
  }

  end(): void {
    this.endDocument();
    if (this.lacksPlan || !(this.sawPlan || this.bailedOut)) {
      throw new UnreadableReport('is cut short: its TAP has no plan, such as 1..5');
    }
  }

  private readsYaml(line: string, text: string, indent: number): boolean {
    if (!this.point) return false;
    if (this.yamlIndent === undefined) {
      if (text === '---' && !this.point.yaml) this.yamlIndent = indent;
      return this.yamlIndent !== undefined;
    }
    const closes = text === '...' && indent <= this.yamlIndent;
    const wasLeftOpen = indent <= this.level.indent && /^(?:(?:not )?ok\b|1\.\.\d|Bail out!)/.test(text);
    if (closes || wasLeftOpen) this.yamlIndent = undefined;
    else this.point.yaml = appended(this.point.yaml, `${line}\n`);
    return !wasLeftOpen;
  }

  private readsStatement(text: string, indent: number): boolean {
    const point = parsePoint(text, this.level.points + 1);
    const planned = PLAN.exec(text)?.[1];
    if (point) {
      this.moveTo(indent);
      this.level.points++;
      point.subtests = this.subtests;
      this.subtests = [];
      this.point = point;
    } else if (planned !== undefined) this.readPlan(Number(planned), indent);
    else if (BAIL_OUT.test(text)) {
      if (!this.bailedOut) this.emit(errorOutsideTests('Bail out!', { message: text }));
      this.bailedOut = true;
    } else if (indent === 0 && VERSION.test(text)) this.endDocument();
    else return false;
    return true;
  }

  private readPlan(planned: number, indent: number): void {
    this.moveTo(indent);
    this.sawPlan = true;
    // Joined documents have a plan each, before their points or after them.
    if (this.level.planned !== undefined) this.checkPlan();
    this.level.planned = planned;
    if (this.level.points > 0) this.checkPlan();
  }

  private checkPlan(): void {
    const { planned, points } = this.level;
    if (planned !== undefined && planned !== points && !this.bailedOut) {
      const message = `The TAP plan announces ${counted(planned, 'test')}, but ${points} ran.`;
      this.add([errorOutsideTests('The plan', { message })]);
    }
    this.level.planned = undefined;
    this.level.points = 0;
  }

  private moveTo(indent: number): void {
    const opener = this.point?.opens && indent > this.level.indent ? this.point : undefined;
    if (this.point && !opener) this.add(resultsOf(this.point));
    this.point = undefined;
    while (indent < this.level.indent) this.closeLevel();
    if (indent === this.level.indent) return;
    if (this.nested.push({ indent, opener, results: [], points: 0 }) > LIMITS.depth) {
      throw new UnreadableReport(`nests its subtests more than ${LIMITS.depth} deep`);
    }
  }

  private closeLevel(): void {
    this.checkPlan();
    const { opener, results } = this.level;
    this.nested.pop();
    const subtests = results.concat(this.subtests);
    this.subtests = opener ? [] : subtests;
    if (opener) this.add(resultsOf({ ...opener, subtests }));
  }

  private endDocument(): void {
    this.moveTo(0);
    const unfinished = this.root.points > 0 || this.subtests.length > 0;
    this.lacksPlan ||= unfinished && this.root.planned === undefined && !this.bailedOut;
    this.add(this.subtests);
    this.subtests = [];
    this.checkPlan();
  }

  private add(results: readonly TestObservation[]): void {
    const { level } = this;
    for (const test of results) {
      if (level === this.root) this.emit(test);
      else level.results.push(test);
    }
  }
}

/** https://testanything.org/tap-version-14-specification.html */
export const tap: LineFormat = {
  id: 'tap',
  kind: 'tests',
  recognises: (head) =>
    head.some((line) => VERSION.test(line.trimEnd()) || PLAN.test(line) || /^(?:not )?ok \d/.test(line)),
  start: (emit) => new TapReader(emit),
};
