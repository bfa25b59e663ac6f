import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { cliRecord } from '../support/bundle.js';
import { describeWith } from '../support/needs.js';
import { project } from '../support/project.js';

// In each fixture, `number` receives 100 for 90. Every other test receives CHANGED for one row of many.

const RUNNERS = [
  { runner: 'jest', needs: [], others: 5 },
  { runner: 'vitest', needs: [], others: 5 },
  { runner: 'mocha', needs: [], others: 4 },
  { runner: 'node-test', needs: [], others: 4 },
  { runner: 'pytest', needs: ['pytest'], others: 3 },
  { runner: 'go', needs: ['go'], others: 1 },
  { runner: 'cargo', needs: ['cargo'], others: 1 },
  { runner: 'junit', needs: ['mvn'], others: 1 },
];

for (const { runner, needs, others } of RUNNERS) {
  describeWith(needs, runner, () => {
    test('the summary shows what differs, and the line that failed', async () => {
      const root = project(
        {},
        { fixture: `differences/${runner}`, modules: needs.length === 0 || undefined },
      );
      const { folder, stderr } = await cliRecord(root, ['--tiers', 'unit'], { env: { CI: 'true' } });
      const summary = readFileSync(join(folder, 'test-report.md'), 'utf8');
      const diffs = [...summary.matchAll(/^```diff\n([^]*?)\n```$/gm)].map(([, diff]) => diff);
      const changes = diffs.map((diff) => diff.match(/^[-+] (?!expected$|received$).*/gm));

      expect(changes.filter((lines) => lines?.[0] === '- expected: 90')).toEqual([
        ['- expected: 90', '+ received: 100'],
      ]);
      expect(changes.filter((lines) => lines?.[0] !== '- expected: 90')).toEqual(
        Array(others).fill([
          expect.stringMatching(/^-.*row (120|2500)/),
          expect.stringMatching(/^\+.*CHANGED/),
        ]),
      );
      for (const diff of diffs) {
        expect(diff).toMatch(/^ {2}> +\d+ \| +(assert|expect)/m);
        expect(diff.split('\n').length).toBeLessThan(25);
      }
      expect(stderr).toContain('    + received: 100\n');
    });
  });
}
