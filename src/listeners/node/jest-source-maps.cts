// To tell the line of each test, Jest parses the source map of its file. It loads the parser into each file's context,
// where it runs several times slower: https://github.com/nodejs/node/issues/31658
import { createRequire } from 'module';
import { onRuntime } from './jest-workers.cjs';
import { watchMethod } from './patch.cjs';

interface SourceMapLibrary {
  SourceMapConsumer: unknown;
}

const MAPS_STACKS = /[\\/]source-map-support\.js$/;

/** Gives every test file the copy of that parser which Jest has loaded for itself. */
export function start(): void {
  onRuntime(({ exports: exported }) =>
    watchMethod(exported.default.prototype, 'requireInternalModule', {
      before(runtime, [path, request]) {
        if (request || !MAPS_STACKS.test(path)) return;
        const load = createRequire(path);
        const inContext = runtime.requireInternalModule(load.resolve('source-map')) as SourceMapLibrary;
        inContext.SourceMapConsumer = (load('source-map') as SourceMapLibrary).SourceMapConsumer;
      },
    }),
  );
}
