import { detectWith, type Texts, workflowRunning } from '../../support/in-memory.js';

const TEST_SDK = '<PackageReference Include="Microsoft.NET.Test.Sdk" />';
const project = (body = '') => `<Project Sdk="Microsoft.NET.Sdk">${body}</Project>`;
const UNIT = { 'test/Shop.Tests/Shop.Tests.csproj': project(TEST_SDK), 'test/Shop.Tests/CartTests.cs': '' };

/** With a solution that lists the projects of `listed`. */
function detect(listed: Texts, others: Texts = {}) {
  const files = { 'src/Shop/Shop.csproj': project(), ...listed };
  const entries = Object.keys(files).map((path) => `<Project Path="${path}" />`);
  return detectWith(
    { 'Shop.slnx': `<Solution>${entries.join('')}</Solution>`, ...files, ...others },
    { programs: ['dotnet'] },
  );
}

test('a solution runs once, and a project outside it is named', () => {
  const found = detect(UNIT, {
    'test/Old.Tests/Old.Tests.csproj': project(TEST_SDK),
    'test/Old.Tests/OldTests.cs': '',
  });
  expect(found.commands('unit')).toEqual(['dotnet test Shop.slnx']);
  expect(found.risks).toEqual([expect.stringContaining('OldTests.cs')]);
});

test('the older format of solution is read, and not its settings file', () => {
  const solution = 'Project("{FAE0}") = "Shop.Tests", "test\\Shop.Tests\\Shop.Tests.csproj", "{1}"';
  const found = detectWith({ ...UNIT, 'Shop.sln': solution, 'Shop.sln.DotSettings': '' }, {});
  expect(found.commands('unit')).toEqual(['dotnet test Shop.sln']);
  expect(found.first('unit')?.lacks).toMatch(/^dotnet/);
});

test('with no solution, each test project runs', () => {
  expect(detectWith(UNIT, {}).commands('unit')).toEqual(['test/Shop.Tests$ dotnet test Shop.Tests.csproj']);
});

test('integration tests are a step of their own, and benchmarks none', () => {
  const found = detect({
    ...UNIT,
    'a/Shop.IntegrationTests.csproj': project(TEST_SDK),
    'b/Shop.PerformanceTests.csproj': project(`${TEST_SDK}<PackageReference Include="BenchmarkDotNet" />`),
  });
  expect(found.commands('unit')).toEqual(['dotnet test test/Shop.Tests/Shop.Tests.csproj']);
  expect(found.commands('integration')).toEqual(['dotnet test a/Shop.IntegrationTests.csproj']);
});

test('an app for one system keeps the solution from being built whole', () => {
  const found = detect({
    ...UNIT,
    'app/App.csproj': project('<TargetFramework>net9.0-windows</TargetFramework>'),
  });
  expect(found.commands('unit')).toEqual(['dotnet test test/Shop.Tests/Shop.Tests.csproj']);
});

test('a framework that needs Windows is left out by name', () => {
  const found = detect({
    'a/A.Tests.csproj': project(`${TEST_SDK}<TargetFrameworks>net462;net10.0;net8.0</TargetFrameworks>`),
  });
  expect(found.commands('unit')).toEqual(['dotnet test a/A.Tests.csproj --framework net10.0']);
  expect(found.risks).toEqual([expect.stringContaining('net462, net8.0')]);
});

test('Microsoft.Testing.Platform takes its own flags', () => {
  const found = detect(
    { 'a/A.csproj': '<Project Sdk="MSTest.Sdk/3.8.0" />' },
    { 'global.json': '{"test":{"runner":"Microsoft.Testing.Platform"}}' },
  );
  expect(found.commands('unit')).toEqual(['dotnet test --solution Shop.slnx --report-trx']);
});

test('test packages and coverage may come from shared files', () => {
  const found = detect(
    { 'a/A.Tests.csproj': project('<Kind>Test</Kind><Threshold>95,90,100</Threshold>') },
    {
      'Directory.Build.targets': '<Import Project="$(MSBuildThisFileDirectory)eng/$(Kind).targets" />',
      'eng/Test.targets': `${TEST_SDK}<PackageReference Include="coverlet.msbuild" /><CollectCoverage>true</CollectCoverage>`,
    },
  );
  expect(found.first('coverage')).toMatchObject({
    command: ['dotnet', 'test', 'Shop.slnx'],
    coverageThreshold: 95,
  });
});

test("coverlet's collector counts only where it is used", () => {
  const files = {
    'a/A.Tests.csproj': project(`${TEST_SDK}<PackageReference Include="coverlet.collector" />`),
  };
  expect(detect(files).commands('coverage')).toEqual([]);
  const used = detect(files, workflowRunning('dotnet test --no-build --collect:"XPlat Code Coverage"'));
  expect(used.commands('coverage')).toEqual(["dotnet test Shop.slnx --collect 'XPlat Code Coverage'"]);
  expect(used.first('coverage')?.suiteKey).toBe(used.first('unit')?.suiteKey);
});

test('dotnet format is a linter only where it verifies', () => {
  expect(detect(UNIT, workflowRunning('dotnet format')).commands('lint')).toEqual([]);
  const found = detect(UNIT, workflowRunning('dotnet format --no-restore --verify-no-changes'));
  expect(found.commands('lint')).toEqual(['dotnet format --verify-no-changes']);
});

test('Stryker.NET needs its config and its declaration', () => {
  const config = { 'test/Shop.Tests/stryker-config.json': '{}' };
  expect(detect(UNIT, config).commands('mutation')).toEqual([]);
  const found = detect(UNIT, { ...config, '.config/dotnet-tools.json': '{"tools":{"dotnet-stryker":{}}}' });
  expect(found.commands('mutation')).toEqual([
    expect.stringMatching(/^cd test\/Shop.Tests && dotnet stryker/),
  ]);
});
