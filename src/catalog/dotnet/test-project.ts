import type { Evidence } from '../../model/harness.js';
import { fileNameOf } from '../../model/paths.js';
import { evidenceAt, type Survey } from '../survey.js';
import { type MsbuildFile, PROJECT_FILE, valuesOf, withImports } from './msbuild.js';

export interface TestProject {
  readonly file: string;
  /** Null for benchmarks that are written as tests. */
  readonly tier: 'unit' | 'integration' | 'e2e' | null;
  readonly evidence: Evidence;
  /** Those that it targets on every system. */
  readonly frameworks: readonly string[];
  /** Its build has coverlet measure every run. */
  readonly collectsCoverage: boolean;
  readonly threshold: number | null;
  /** On Microsoft.Testing.Platform, a TRX report takes an extension. */
  readonly hasTrxExtension: boolean;
}

const TEST_HOST =
  /Include="(Microsoft\.NET\.Test\.Sdk|MSTest|MSTest\.TestAdapter|NUnit3TestAdapter|TUnit|xunit\.v3(\.mtp-v\d)?|xunit\.runner\.visualstudio)"|Sdk="MSTest\.Sdk|<IsTestProject>\s*true/i;
const TRX_EXTENSION = /Include="(Microsoft\.Testing\.Extensions\.TrxReport|MSTest|TUnit)"|Sdk="MSTest\.Sdk/;
const NAMED_AS_TESTS = /(Tests?|Specs?)(\.|$)/;
const WINDOWS_ONLY =
  /<(PropertyGroup|TargetFrameworks?)\s+Condition="[^"]*(==\s*'Windows|(?<!!\$\(\[MSBuild\]::)IsOSPlatform\('Windows)[^]*?<\/\1>/gi;

function tierOf(name: string, text: string): TestProject['tier'] {
  if (/Perf|Bench/i.test(name) && /BenchmarkDotNet|NBench/.test(text)) return null;
  if (/(E2E|EndToEnd|UI)\.?Tests?\b|Tests?\.(E2E|EndToEnd)\b/i.test(name)) return 'e2e';
  return /(Integration|Functional)\.?(Tests?|Specs?)\b|Tests?\.(Integration|Functional)\b/.test(name)
    ? 'integration'
    : 'unit';
}

function frameworksOf(files: readonly MsbuildFile[]): string[] {
  const everywhere = files.map(({ file, text }) => ({ file, text: text.replace(WINDOWS_ONLY, '') }));
  const lists =
    everywhere.map((file) => valuesOf([file], 'TargetFrameworks?')).find((values) => values.length > 0) ?? [];
  return lists
    .flatMap((list) => list.split(';'))
    .map((name) => name.trim())
    .filter((name) => /^net[\w.-]+$/.test(name));
}

/** Coverlet takes a figure for each kind that `ThresholdType` lists, and lines come first by default. */
function thresholdOf(files: readonly MsbuildFile[]): number | null {
  const [kinds = 'line'] = valuesOf(files, 'ThresholdType');
  const [figures = ''] = valuesOf(files, 'Threshold');
  return (/^line/i.test(kinds) && parseFloat(figures)) || null;
}

/** Null unless `dotnet test` can run it. */
export function testProjectAt(file: string, survey: Survey): TestProject | null {
  const name = fileNameOf(file).replace(PROJECT_FILE, '');
  const files = withImports(file, survey);
  const own = files[0]?.text ?? '';
  if (!/\bSdk\s*=|<Sdk\s/.test(own) || /<IsTestProject>\s*false/i.test(own)) return null;
  // Shared files mostly add the test packages under a condition on the project's name.
  const host = files
    .slice(0, NAMED_AS_TESTS.test(name) ? undefined : 1)
    .find(({ text }) => TEST_HOST.test(text));
  if (!host) return null;
  return {
    file,
    tier: tierOf(name, own),
    evidence: evidenceAt(survey.repo, host.file, { text: TEST_HOST, what: `makes ${name} a test project` }),
    frameworks: frameworksOf(files),
    collectsCoverage:
      valuesOf(files, 'CollectCoverage')[0] === 'true' &&
      files.some(({ text }) => text.includes('coverlet.msbuild')),
    threshold: thresholdOf(files),
    hasTrxExtension: files.some(({ text }) => TRX_EXTENSION.test(text)),
  };
}
