import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { describePosix } from '../support/processes.js';
import { project } from '../support/project.js';
import { contextIn, stepOf } from './fixtures.js';

const SECRET = 'tökén-0123456789';

test('text is redacted in its own encoding, and a binary file is copied as it is, before the teardown', async () => {
  const png = Buffer.concat([
    Buffer.from('89504e470d0a1a0a0000000d', 'hex'),
    Buffer.alloc(40),
    Buffer.from(SECRET),
  ]);
  const utf16 = (text: string) => Buffer.from(`\ufeff${text}`, 'utf16le');
  const withStrayBytes = (text: string) => Buffer.concat([Buffer.of(0, 0xe9), Buffer.from(text)]);
  const atChunkEdge = (text: string) => '.'.repeat(65_530) + text;
  const root = project({
    'made/shot.png': png,
    'made/wide.log': utf16(SECRET),
    'made/big-endian.log': utf16(SECRET).swap16(),
    'made/stray.log': withStrayBytes(SECRET),
    'made/long.log': atChunkEdge(SECRET),
  });
  const { run, kept } = contextIn(root, { API_TOKEN: SECRET });
  const { evidence } = await run(stepOf('cp -R made out', { evidence: ['out'], teardown: 'rm -r out' }));
  expect([evidence.kept.length, evidence.missing]).toEqual([5, []]);
  expect(kept('evidence/e2e/out/shot.png')).toEqual(png);
  expect(kept('evidence/e2e/out/wide.log')).toEqual(utf16('***'));
  expect(kept('evidence/e2e/out/big-endian.log')).toEqual(utf16('***').swap16());
  expect(kept('evidence/e2e/out/stray.log')).toEqual(withStrayBytes('***'));
  expect(String(kept('evidence/e2e/out/long.log'))).toBe(atChunkEdge('***'));
});

test("stale and absent evidence is missing, unless it is only a tool's own", async () => {
  const { run } = contextIn(project({ 'old.png': '', 'test-results/old.zip': '' }));
  const step = stepOf(
    'touch test-results/new.zip',
    { evidence: ['*.png', '*.har'], listen: false },
    { tools: ['playwright'] },
  );
  expect((await run(step)).evidence).toEqual({
    kept: ['evidence/e2e/test-results/new.zip'],
    missing: [
      'No file matches the evidence `*.har`.',
      'The evidence `*.png` matches only files from before the step.',
    ],
  });
});

test('what on-failure writes counts, in the scratch folder too', async () => {
  const options = {
    onFailure: 'echo down > "$TIERGATE_SCRATCH/db.log"',
    evidence: ['$TIERGATE_SCRATCH/*.log'],
  };
  const { evidence } = await contextIn(project()).run(stepOf('exit 1', options));
  expect(evidence).toEqual({ kept: ['evidence/e2e/scratch/db.log'], missing: [] });
});

describePosix('links', () => {
  test('are followed only within the checkout', async () => {
    const [root, outside] = [project(), project()];
    symlinkSync(join(outside, 'a.txt'), join(root, 'out.txt'));
    symlinkSync(outside, join(root, 'folder'));
    symlinkSync('real.log', join(root, 'in.txt'));
    const step = stepOf('touch folder/a.txt real.log', { evidence: ['*.txt', 'folder/*'] });
    expect((await contextIn(root).run(step)).evidence).toEqual({
      kept: ['evidence/e2e/in.txt'],
      missing: ['folder/a.txt', 'out.txt'].map(
        (file) => `The evidence \`${file}\` was not kept: it points outside the checkout.`,
      ),
    });
  });
});
