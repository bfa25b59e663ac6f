/** In the order in which they are reported. */
export const TIERS = ['typecheck', 'unit', 'integration', 'e2e', 'coverage', 'lint', 'mutation'] as const;

export type Tier = (typeof TIERS)[number];

export const TEST_TIERS: readonly Tier[] = ['unit', 'integration', 'e2e'];

export function isTestTier(tier: Tier): boolean {
  return TEST_TIERS.includes(tier);
}
