export const load = async (url, context, nextLoad) => {
    const loaded = await nextLoad(url, context);
    if (loaded.format !== 'module' || !url.includes('/vitest/dist/') || !loaded.source)
        return loaded;
    const source = typeof loaded.source === 'string' ? loaded.source : new TextDecoder().decode(loaded.source);
    if (!/^class Vitest \{/m.test(source))
        return loaded;
    return { ...loaded, source: `${source}\nglobalThis[Symbol.for('tiergate.vitest')]?.(Vitest);\n` };
};
