"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.start = start;
const jest_workers_cjs_1 = require("./jest-workers.cjs");
function start() {
    (0, jest_workers_cjs_1.watchTestFiles)({
        begin({ config, environment: given }) {
            var _a;
            if (!config.tiergateLocatesOnlyFailures)
                return;
            const environment = given;
            const own = (_a = environment.handleTestEvent) === null || _a === void 0 ? void 0 : _a.bind(environment);
            environment.handleTestEvent = (event, state) => {
                var _a;
                if (event.name === 'include_test_location_in_result')
                    state.includeTestLocationInResult = false;
                if ('error' in event || ((_a = event.test) === null || _a === void 0 ? void 0 : _a.errors.length))
                    state.includeTestLocationInResult = true;
                return own === null || own === void 0 ? void 0 : own(event, state);
            };
        },
    });
}
