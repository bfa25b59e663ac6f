import type { Redactor } from '../system/redaction.js';

/**
 * The fields that opt out of redaction: fixed words, ids, times and the repository's paths. Programs match on them,
 * and a short secret such as `unit` would spoil them.
 */
const VERBATIM = new Set(
  `verdict status tier tiers skip mode kind severity level category error_category code format results_from baseline
   dimension dimensions locus setup test teardown lifecycle id tc_id step served_by planned_id leg check checks job commit
   file directory project projects working_directory config_file log output_files coverage change matrix os arch
   platform_id tiergate_version started_at finished_at execution_date test_files unrun_files fingerprint passed_on
   unaffected_files`.split(/\s+/),
);

export function redacted<Value>(value: Value, redactor: Redactor): Value {
  if (typeof value === 'string') return redactor.text(value) as Value;
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map((item: unknown) => redacted(item, redactor)) as Value;
  const copy = { ...value };
  for (const key in copy) if (!VERBATIM.has(key)) copy[key] = redacted(copy[key], redactor);
  return copy;
}
