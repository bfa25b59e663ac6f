// One small module and its test, for the tools that measure JavaScript.

/** Two of its five statements run: lines 1 and 2. `refund`, on line 4, is never called. */
export const CART = `exports.total = function total(a, b) {
  return a + b;
};
function refund(amount) {
  if (amount > 100)
    return 0;
  return amount;
}
`;

export const scripts = (scripts: Record<string, string>, ...tools: string[]) => ({
  name: 'shop',
  scripts,
  devDependencies: Object.fromEntries(tools.map((tool) => [tool, '*'])),
});

interface Outcome {
  tiers: { name: string; status: string }[];
  findings: { kind: string; file: string | null; line: number | null; rule?: string }[];
}

export function statusOf({ tiers }: Outcome, tier: string) {
  return tiers.find(({ name }) => name === tier)?.status;
}

/** `file:line rule` of each finding of a kind, sorted. */
export function placesOf({ findings }: Outcome, kind: string) {
  const found = findings.filter((finding) => finding.kind === kind);
  return found.map(({ file, line, rule = '' }) => `${file}:${line} ${rule}`.trim()).sort();
}
