import {createRequire as __cr} from 'node:module'; const require=__cr(import.meta.url);

// src/render/paint.ts
var CODES = { bold: 1, dim: 2, red: 31, green: 32, yellow: 33, cyan: 36 };
function painter(colour) {
  return (style, text) => colour && text ? `\x1B[${CODES[style]}m${text}\x1B[0m` : text;
}

export {
  painter
};
