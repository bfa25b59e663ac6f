import {createRequire as __cr} from 'node:module'; const require=__cr(import.meta.url);

// src/system/manifest/data.ts
function isTable(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
function valueAt(data, ...keys) {
  return keys.reduce(
    (value, key) => typeof value === "object" && value !== null && Object.hasOwn(value, key) ? value[key] : void 0,
    data
  );
}
function tableAt(data, ...keys) {
  const value = valueAt(data, ...keys);
  return isTable(value) ? value : {};
}
function listAt(data, ...keys) {
  const value = valueAt(data, ...keys);
  return Array.isArray(value) ? value : value === void 0 || value === null ? [] : [value];
}
function textAt(data, ...keys) {
  const value = valueAt(data, ...keys);
  if (typeof value === "number" || typeof value === "boolean" || typeof value === "bigint")
    return String(value);
  return typeof value === "string" ? value : null;
}
function textsAt(data, ...keys) {
  return listAt(data, ...keys).flatMap((item) => textAt(item) ?? []);
}
function textTableAt(data, ...keys) {
  return Object.fromEntries(
    Object.entries(tableAt(data, ...keys)).flatMap(([key, value]) => {
      const text = textAt(value);
      return text === null ? [] : [[key, text]];
    })
  );
}

export {
  isTable,
  valueAt,
  tableAt,
  listAt,
  textAt,
  textsAt,
  textTableAt
};
