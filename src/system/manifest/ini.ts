import { manifestReader } from './manifest.js';

/**
 * Python's configparser dialect, as in tox.ini and setup.cfg: `key = value` or `key: value`, continued by deeper
 * lines. The data is a table of sections, each a table of texts. Lines that fit no rule are passed over.
 */
export const readIni = manifestReader((text) => {
  const sections = new Map<string, Map<string, string>>();
  const lines = new Map<string, number>();
  let section = { name: '', values: new Map<string, string>() };
  let open: { key: string; indent: number } | null = null;

  for (const [index, raw] of text.split('\n').entries()) {
    const line = raw.trim();
    if (!line || /^[#;]/.test(line)) continue;
    const indent = raw.search(/\S/);
    const header = /^\[(.+)\]/.exec(line)?.[1];
    const [, key, value = ''] = /^([^=:]+?)\s*[=:]\s*(.*)$/.exec(line) ?? [];
    if (open && indent > open.indent) {
      section.values.set(open.key, `${section.values.get(open.key)}\n${line}`.trimStart());
    } else if (header) {
      section = { name: header, values: sections.get(header) ?? new Map<string, string>() };
      sections.set(header, section.values);
      lines.set(header, index + 1);
      open = null;
    } else if (key) {
      section.values.set(key, value);
      lines.set(`${section.name}\n${key}`, index + 1);
      open = { key, indent };
    }
  }
  return {
    data: Object.fromEntries([...sections].map(([name, values]) => [name, Object.fromEntries(values)])),
    lineOf: (keys) => lines.get(keys.join('\n')) ?? lines.get(String(keys[0])) ?? 1,
  };
});
