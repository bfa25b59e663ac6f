import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { createRequire } from 'node:module';
import { relative, resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
const EXTENSIONS = '+(cjs|mjs|js|ts|mts|cts|jsx|tsx|html|vue|svelte)';
const DEFAULT_PATTERNS = [
    `{src,lib}/**/!(*.+(s|S)pec|*.+(t|T)est).${EXTENSIONS}`,
    '!{src,lib}/**/__tests__/**',
];
const CONFIG_NAMES = ['stryker', '.stryker'].flatMap((stem) => ['conf', 'config'].flatMap((kind) => ['json', 'js', 'mjs', 'cjs'].map((end) => `${stem}.${kind}.${end}`)));
const PATTERN = /^(!?)(?:\.\/)?(.*?)(?::(\d+)(?::\d+)?-(\d+)(?::\d+)?)?$/;
async function patternsIn(args) {
    var _a, _b;
    const words = args.flatMap((word) => (word.startsWith('--mutate=') ? ['-m', word.slice(9)] : word));
    const flag = words.findIndex((word) => word === '-m' || word === '--mutate');
    if (flag >= 0)
        return ((_a = words[flag + 1]) !== null && _a !== void 0 ? _a : '').split(/,(?![^{]*\})/);
    const file = [
        ...args.filter((word) => /^[^-].*\.(json|[cm]?js)$/.test(word)).slice(0, 1),
        ...CONFIG_NAMES,
    ].find(existsSync);
    if (!file)
        return DEFAULT_PATTERNS;
    const config = (file.endsWith('.json')
        ? JSON.parse(readFileSync(file, 'utf8'))
        : (await import(pathToFileURL(resolve(file)).href)).default);
    return (_b = config === null || config === void 0 ? void 0 : config.mutate) !== null && _b !== void 0 ? _b : DEFAULT_PATTERNS;
}
function allowed(path, patterns, matches) {
    var _a;
    let ranges = [];
    for (const pattern of patterns) {
        const [, negated, glob = '', first = 1, last = Infinity] = (_a = PATTERN.exec(pattern)) !== null && _a !== void 0 ? _a : [];
        if (matches(path, glob))
            ranges = negated ? [] : [...ranges, [Number(first), Number(last)]];
    }
    return ranges;
}
async function narrow(program) {
    const { minimatch } = createRequire(program)('minimatch');
    const lines = JSON.parse(readFileSync(new URL('lines.json', import.meta.url), 'utf8'));
    const patterns = await patternsIn(process.argv.slice(3));
    const targets = Object.entries(lines).flatMap(([file, changed]) => {
        const path = relative(process.cwd(), file).replace(/\\/g, '/');
        const literal = path.replace(/[[\]()]/g, '[$&]');
        return allowed(path, patterns, minimatch).flatMap(([from, to]) => changed
            .filter(([first, last]) => first <= to && last >= from)
            .map(([first, last]) => literal === path ? `${path}:${Math.max(first, from)}-${Math.min(last, to)}` : literal));
    });
    if (targets.length === 0) {
        console.log("None of the changed lines is in a file that Stryker's config mutates.");
        process.exit(0);
    }
    const fresh = fileURLToPath(new URL('incremental.json', import.meta.url));
    process.argv.push('--mutate', [...new Set(targets)].join(','), '--incrementalFile', fresh);
}
const [, script = '', verb] = process.argv;
if (verb === 'run' && existsSync(script) && /[\\/]bin[\\/]stryker(\.js)?$/.test(realpathSync(script)))
    await narrow(realpathSync(script));
