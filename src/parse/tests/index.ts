import type { Formats } from '../format.js';
import { ctrf } from './ctrf.js';
import { cucumberJson } from './cucumber-json.js';
import { dartJson } from './dart-json.js';
import { nunit2, nunit3 } from './dotnet/nunit.js';
import { trx } from './dotnet/trx.js';
import { xunit } from './dotnet/xunit.js';
import { goJson } from './go/go-json.js';
import { jestJson } from './jest-json.js';
import { junit } from './junit/junit.js';
import { libtestJson } from './libtest-json.js';
import { listenerEvents } from './listener.js';
import { mochaJson } from './mocha-json.js';
import { openTestReporting } from './open-test-reporting.js';
import { playwrightJson } from './playwright-json.js';
import { robot } from './robot.js';
import { rspecJson } from './rspec-json.js';
import { tap } from './tap/tap.js';
import { testng } from './testng.js';

export const formats: Formats = {
  xml: [junit, trx, nunit2, nunit3, xunit, testng, robot, openTestReporting],
  json: [jestJson, mochaJson, rspecJson, ctrf, playwrightJson, cucumberJson],
  lines: [listenerEvents, goJson, dartJson, libtestJson, tap],
};
