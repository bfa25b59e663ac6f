import {createRequire as __cr} from 'node:module'; const require=__cr(import.meta.url);

// src/model/command.ts
function quoteWord(word) {
  return /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}
function commandText(command) {
  return typeof command === "string" ? command : command.map(quoteWord).join(" ");
}

export {
  quoteWord,
  commandText
};
