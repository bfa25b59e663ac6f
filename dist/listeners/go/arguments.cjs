"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.parseGoTest = parseGoTest;
exports.argumentsOf = argumentsOf;
exports.flagValue = flagValue;
exports.hasFlag = hasFlag;
exports.withFlag = withFlag;
exports.keepingFlags = keepingFlags;
const VALUE_FLAGS = new Set(`C asmflags bench benchtime blockprofile blockprofilerate buildmode compiler count covermode coverpkg
  coverprofile cpu cpuprofile exec fuzz fuzzminimizetime fuzztime gccgoflags gcflags installsuffix ldflags
  list memprofile memprofilerate mod modfile mutexprofile mutexprofilefraction o outputdir overlay p parallel
  pgo pkgdir run shuffle skip tags timeout toolexec trace vet`.split(/\s+/));
const SWITCHES = new Set(`a artifacts asan benchmem buildvcs c cover failfast fullpath h help json linkshared modcacherw msan n race
  short trimpath v work x`.split(/\s+/));
function parseGoTest(args) {
    var _a, _b, _c;
    const words = [...args];
    const takeDirectory = () => { var _a, _b; return /^--?C(=|$)/.test((_a = words[0]) !== null && _a !== void 0 ? _a : '') ? words.splice(0, ((_b = words[0]) === null || _b === void 0 ? void 0 : _b.includes('=')) ? 1 : 2) : []; };
    const before = takeDirectory();
    if (words.shift() !== 'test')
        return null;
    const test = { directory: [...before, ...takeDirectory()], flags: [], packages: [], rest: [] };
    let packagesEnded = false;
    for (let word = words.shift(); word !== undefined; word = words.shift()) {
        const [, name, value] = (_a = /^--?(?:test\.)?([^=-][^=]*)(?:=(.*))?$/s.exec(word)) !== null && _a !== void 0 ? _a : [];
        if (name === 'args' || word === '--' || (!name && packagesEnded)) {
            test.rest.push(word, ...words.splice(0));
        }
        else if (!name) {
            test.packages.push(word);
        }
        else if (VALUE_FLAGS.has(name) || SWITCHES.has(name)) {
            const next = value === undefined && VALUE_FLAGS.has(name) ? words.splice(0, 1) : [];
            test.flags.push({ name, value: (_b = value !== null && value !== void 0 ? value : next[0]) !== null && _b !== void 0 ? _b : 'true', words: [word, ...next] });
            packagesEnded || (packagesEnded = test.packages.length > 0);
        }
        else {
            const hasValue = value === undefined && ((_c = words[0]) === null || _c === void 0 ? void 0 : _c.startsWith('-')) === false;
            test.rest.push(word, ...words.splice(0, hasValue ? 1 : 0));
            packagesEnded = true;
        }
    }
    return test;
}
function argumentsOf({ directory, flags, packages, rest }) {
    return [...directory, 'test', ...flags.flatMap((flag) => flag.words), ...packages, ...rest];
}
function flagValue(test, name) {
    var _a, _b, _c, _d, _e;
    const defaults = (_d = (_c = parseGoTest(['test', ...((_b = (_a = process.env.GOFLAGS) === null || _a === void 0 ? void 0 : _a.match(/\S+/g)) !== null && _b !== void 0 ? _b : [])])) === null || _c === void 0 ? void 0 : _c.flags) !== null && _d !== void 0 ? _d : [];
    return (_e = [...defaults, ...test.flags].filter((flag) => flag.name === name).pop()) === null || _e === void 0 ? void 0 : _e.value;
}
function hasFlag(test, ...names) {
    return names.some((name) => { var _a; return !['', 'false'].includes((_a = flagValue(test, name)) !== null && _a !== void 0 ? _a : ''); });
}
function withFlag(test, name, value) {
    const others = test.flags.filter((flag) => flag.name !== name);
    return { ...test, flags: [...others, { name, value, words: [`-${name}=${value}`] }] };
}
function keepingFlags(test, keep) {
    return { ...test, flags: test.flags.filter((flag) => keep(flag.name)) };
}
