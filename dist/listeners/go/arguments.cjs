var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __export = (target, all) => {
  for (var name in all)
    __defProp(target, name, { get: all[name], enumerable: true });
};
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);
var stdin_exports = {};
__export(stdin_exports, {
  argumentsOf: () => argumentsOf,
  flagValue: () => flagValue,
  hasFlag: () => hasFlag,
  keepingFlags: () => keepingFlags,
  parseGoTest: () => parseGoTest,
  withFlag: () => withFlag
});
module.exports = __toCommonJS(stdin_exports);
const VALUE_FLAGS = new Set(
  `C asmflags bench benchtime blockprofile blockprofilerate buildmode compiler count covermode coverpkg
  coverprofile cpu cpuprofile exec fuzz fuzzminimizetime fuzztime gccgoflags gcflags installsuffix ldflags
  list memprofile memprofilerate mod modfile mutexprofile mutexprofilefraction o outputdir overlay p parallel
  pgo pkgdir run shuffle skip tags timeout toolexec trace vet`.split(/\s+/)
);
const SWITCHES = new Set(
  `a artifacts asan benchmem buildvcs c cover failfast fullpath h help json linkshared modcacherw msan n race
  short trimpath v work x`.split(/\s+/)
);
function parseGoTest(args) {
  var _a;
  const words = [...args];
  const takeDirectory = () => {
    var _a2;
    return /^--?C(=|$)/.test(words[0] ?? "") ? words.splice(0, ((_a2 = words[0]) == null ? void 0 : _a2.includes("=")) ? 1 : 2) : [];
  };
  const before = takeDirectory();
  if (words.shift() !== "test") return null;
  const test = { directory: [...before, ...takeDirectory()], flags: [], packages: [], rest: [] };
  let packagesEnded = false;
  for (let word = words.shift(); word !== void 0; word = words.shift()) {
    const [, name, value] = /^--?(?:test\.)?([^=-][^=]*)(?:=(.*))?$/s.exec(word) ?? [];
    if (name === "args" || word === "--" || !name && packagesEnded) {
      test.rest.push(word, ...words.splice(0));
    } else if (!name) {
      test.packages.push(word);
    } else if (VALUE_FLAGS.has(name) || SWITCHES.has(name)) {
      const next = value === void 0 && VALUE_FLAGS.has(name) ? words.splice(0, 1) : [];
      test.flags.push({ name, value: value ?? next[0] ?? "true", words: [word, ...next] });
      packagesEnded ||= test.packages.length > 0;
    } else {
      const hasValue = value === void 0 && ((_a = words[0]) == null ? void 0 : _a.startsWith("-")) === false;
      test.rest.push(word, ...words.splice(0, hasValue ? 1 : 0));
      packagesEnded = true;
    }
  }
  return test;
}
function argumentsOf({ directory, flags, packages, rest }) {
  return [...directory, "test", ...flags.flatMap((flag) => flag.words), ...packages, ...rest];
}
function flagValue(test, name) {
  var _a, _b, _c;
  const defaults = ((_b = parseGoTest(["test", ...((_a = process.env.GOFLAGS) == null ? void 0 : _a.match(/\S+/g)) ?? []])) == null ? void 0 : _b.flags) ?? [];
  return (_c = [...defaults, ...test.flags].filter((flag) => flag.name === name).pop()) == null ? void 0 : _c.value;
}
function hasFlag(test, ...names) {
  return names.some((name) => !["", "false"].includes(flagValue(test, name) ?? ""));
}
function withFlag(test, name, value) {
  const others = test.flags.filter((flag) => flag.name !== name);
  return { ...test, flags: [...others, { name, value, words: [`-${name}=${value}`] }] };
}
function keepingFlags(test, keep) {
  return { ...test, flags: test.flags.filter((flag) => keep(flag.name)) };
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  argumentsOf,
  flagValue,
  hasFlag,
  keepingFlags,
  parseGoTest,
  withFlag
});
