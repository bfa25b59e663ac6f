// Builds src/ into the folder given. Node starts CommonJS sooner than ES modules, and only ncc's API can ask for it.
// https://github.com/vercel/ncc#programmatically-from-nodejs
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import process from 'node:process';
import ncc from '@vercel/ncc';

const { code, assets } = await ncc(resolve('src/index.ts'), {
  esm: false,
  cache: false,
  transpileOnly: true,
  quiet: true,
  license: 'licenses.txt',
});

for (const [name, { source }] of Object.entries({ ...assets, 'index.js': { source: code } })) {
  const file = join(process.argv[2], name);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, source);
}
