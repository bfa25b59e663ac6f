// Runs: dotnet-test
import { readdirSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { describeWith } from '../support/needs.js';
import { scratchFolder } from '../support/project.js';
import { expectShopResults, shop } from './runs.js';

const env = {
  DOTNET_CLI_HOME: scratchFolder(),
  DOTNET_CLI_TELEMETRY_OPTOUT: '1',
  DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE: '1',
  DOTNET_GENERATE_ASPNET_CERTIFICATE: 'false',
  DOTNET_SYSTEM_GLOBALIZATION_INVARIANT: '1',
  MSBUILDDISABLENODEREUSE: '1',
};
const reportsIn = (folder: string) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((name) => name.endsWith('.trx'));

describeWith(['dotnet'], 'dotnet test', () => {
  test('is heard for each project, wherever the results directory is, and leaves no report there', async () => {
    const [root, elsewhere] = [shop('dotnet-test'), scratchFolder()];
    const at = 'Cart.Tests/CartTests.cs:7';
    await expectShopResults(root, { at, env });
    const command = `dotnet test --no-build --results-directory ${elsewhere}`;
    await expectShopResults(root, { at, env, inputs: { command } });
    expect([root, elsewhere].flatMap(reportsIn)).toEqual([]);
  });
});
