import type { Evidence } from '../../../model/harness.js';
import { percentOf } from '../../thresholds/settings.js';
import { isAndroid } from './android.js';
import type { GradleBuild } from './build.js';
import { mentions } from './scripts.js';

interface CoveragePlugin {
  readonly tool: string;
  readonly evidence: Evidence;
  /** They write its report and apply its rules. */
  readonly tasks: readonly string[];
}

/** JaCoCo writes no XML unless it is asked to, and a task that is up to date leaves only a stale report. */
export const FRESH_XML_REPORTS =
  'allprojects { tasks.configureEach { if (name in ["test", "jacocoTestReport", "koverXmlReport"]) outputs.upToDateWhen { false }; if (name == "jacocoTestReport") reports.xml.required = true } }';

/** A root project that only gathers reports has no report task of its own. */
function reachesTests({ file }: Evidence, { manifest, directory, scripts, tests }: GradleBuild): boolean {
  if (file !== manifest || tests.some(({ module }) => module === directory)) return true;
  const appliedByCall = /\bapply\W+(plugin\W+)?jacoco/;
  return scripts.some((script) =>
    (script.file === manifest ? appliedByCall : /\bjacoco\b/).test(script.text),
  );
}

export function coveragePlugin(build: GradleBuild): CoveragePlugin | null {
  const { plugins, scripts } = build;
  const kover = plugins.get('org.jetbrains.kotlinx.kover');
  const jacoco = plugins.get('jacoco');
  if (kover) {
    const rules = mentions(scripts, /\b(minBound|minValue)\b/) ? ['koverVerify'] : [];
    return { tool: 'kover', evidence: kover, tasks: ['koverXmlReport', ...rules] };
  }
  // JaCoCo adds its tasks only beside the Java plugin.
  if (!jacoco || isAndroid(build) || plugins.has('org.jetbrains.kotlin.multiplatform')) return null;
  if (!reachesTests(jacoco, build)) return null;
  const rules = mentions(scripts, /\bviolationRules\b/) ? ['jacocoTestCoverageVerification'] : [];
  return { tool: 'jacoco', evidence: jacoco, tasks: ['jacocoTestReport', ...rules] };
}

export function coverageToolOf(task: string): string | null {
  return /^(jacoco|kover)\w*(Report|Verif)/.exec(task)?.[1] ?? null;
}

/** Only where the build has one rule, on the lines of all of its classes. The plugin applies any others itself. */
export function lineThreshold({ scripts }: GradleBuild): number | null {
  const text = scripts.map((script) => script.text).join('\n');
  const limits = [...text.matchAll(/\bminimum\s*=\s*\D{0,12}([\d.]*\d)|\bminBound\((\d+)\)/g)];
  const [, ratio, percent] = limits[0] ?? [];
  if (limits.length !== 1 || /\b(element\s*=|classDirectories)/.test(text)) return null;
  if (percent) return Number(percent);
  return /\bcounter\s*=\s*["']LINE/.test(text) ? percentOf(Number(ratio)) : null;
}
