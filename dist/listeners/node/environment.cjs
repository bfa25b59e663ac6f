"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.isInsideRunner = isInsideRunner;
exports.followIntoTestFiles = followIntoTestFiles;
exports.withdraw = withdraw;
const path_1 = require("path");
const INSIDE_RUNNER = 'TIERGATE_INSIDE_RUNNER';
function setVariable(name, value) {
    if (value)
        process.env[name] = value;
    else
        delete process.env[name];
}
function isInsideRunner() {
    return Boolean(process.env[INSIDE_RUNNER]);
}
function followIntoTestFiles() {
    setVariable(INSIDE_RUNNER, 'node-test');
    return () => setVariable(INSIDE_RUNNER, undefined);
}
function withdraw({ option, folder }) {
    const { NODE_OPTIONS: options, PATH: path } = process.env;
    const folders = path === null || path === void 0 ? void 0 : path.split(path_1.delimiter).filter((entry) => entry !== folder);
    setVariable(INSIDE_RUNNER, '1');
    setVariable('NODE_OPTIONS', options === null || options === void 0 ? void 0 : options.split(option).join('').trim());
    setVariable('PATH', folders === null || folders === void 0 ? void 0 : folders.join(path_1.delimiter));
    return () => {
        setVariable(INSIDE_RUNNER, undefined);
        setVariable('NODE_OPTIONS', options);
        setVariable('PATH', path);
    };
}
