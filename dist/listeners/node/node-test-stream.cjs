"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.tapNextRun = tapNextRun;
exports.trackProgress = trackProgress;
const stream_1 = require("stream");
const patch_cjs_1 = require("./patch.cjs");
const EVENTS = ['enqueue', 'start', 'pass', 'fail', 'stderr', 'diagnostic'];
function tapNextRun(listener) {
    const prototype = stream_1.Readable.prototype;
    const inherited = Object.getPrototypeOf(prototype);
    const own = Object.getOwnPropertyDescriptor(prototype, 'emit');
    prototype.emit = function (event, ...args) {
        var _a;
        if (typeof event === 'string' && event.startsWith('test:')) {
            if (own)
                Object.defineProperty(prototype, 'emit', own);
            else
                delete prototype.emit;
            for (const name of EVENTS)
                this.on(`test:${name}`, (data) => (0, patch_cjs_1.quietly)(() => listener(name, data)));
        }
        return ((_a = own === null || own === void 0 ? void 0 : own.value) !== null && _a !== void 0 ? _a : inherited.emit).call(this, event, ...args);
    };
}
function trackProgress() {
    let outstanding = 0;
    let hasBegun = false;
    let failed = false;
    let passed = false;
    return {
        onEvent(event, { nesting, todo, skip, details }) {
            hasBegun = true;
            if (event === 'pass' && !todo && !skip && (details === null || details === void 0 ? void 0 : details.type) !== 'suite')
                passed = true;
            if (nesting > 0)
                return;
            if (event === 'fail' && todo === undefined)
                failed = true;
            if (event === 'enqueue')
                outstanding += 1;
            if (event === 'pass' || event === 'fail')
                outstanding -= 1;
        },
        isOver: () => hasBegun && outstanding <= 0,
        hasFailure: () => failed,
        hasPass: () => passed,
    };
}
