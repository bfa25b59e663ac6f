import { expect, test } from '@jest/globals';
import { cliRecord } from '../../support/bundle.js';
import { workflowRunning } from '../../support/in-memory.js';
import { describeWith } from '../../support/needs.js';
import { project } from '../../support/project.js';

const testFile = (body: string) => `package p\n\nimport "testing"\n\nfunc TestIt(t *testing.T) { ${body} }\n`;

describeWith(['go'], 'Go modules', () => {
  test('a failure in a module that go.work leaves out is found, and vet runs as in CI', async () => {
    const root = project({
      ...workflowRunning('go vet ./...'),
      'go.work': 'go 1.21\n\nuse .\n',
      'go.mod': 'module example.com/app\n\ngo 1.21\n',
      'app_test.go': testFile(''),
      'plugin/go.mod': 'module example.com/plugin\n\ngo 1.21\n',
      'plugin/plugin_test.go': testFile('t.Error("wrong")'),
    });
    const { record } = await cliRecord(root);
    expect(record.steps.map(({ id, status }) => `${id} ${status}`)).toEqual([
      'unit passed',
      'unit:plugin failed',
      'lint passed',
    ]);
    expect(record.findings).toMatchObject([{ file: 'plugin/plugin_test.go', line: 5 }]);
  }, 300_000);
});
