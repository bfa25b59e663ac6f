import { execFileSync } from 'node:child_process';
import { expect, test } from '@jest/globals';
import { cliRecord } from '../../support/bundle.js';
import { workflowRunning } from '../../support/in-memory.js';
import { describeWith } from '../../support/needs.js';
import { project } from '../../support/project.js';

const manifest = (name: string) => `[package]\nname = "${name}"\nversion = "0.1.0"\nedition = "2021"\n`;
const WORKSPACE = {
  'Cargo.toml': `${manifest('app')}[workspace]\nmembers = ["part"]\n`,
  'src/lib.rs': '/// ```\n/// app::start();\n/// ```\npub fn start() {}\n#[test]\nfn starts() {}\n',
  'part/Cargo.toml': manifest('part'),
  'part/src/lib.rs': 'mod deep {\n    #[test]\n    fn fails() {\n        assert_eq!(1 + 1, 3);\n    }\n}\n',
};

describeWith(['cargo', 'cargo-clippy', 'cargo-nextest'], 'a Cargo workspace', () => {
  test.each([
    ['cargo test --workspace', ['cargo-test', 'clippy']],
    ['cargo nextest run --workspace', ['nextest', 'cargo-test', 'clippy']],
  ])(
    "whose CI runs `%s` has its member's tests and its doctest run",
    async (command, frameworks) => {
      const root = project({ ...WORKSPACE, ...workflowRunning(command, 'cargo clippy') });
      const { record } = await cliRecord(root);
      expect(record.steps.map(({ framework }) => framework)).toEqual(frameworks);
      expect(record.execution_summary).toMatchObject({ passed: 2, failed: 1 });
      const failed = record.test_results.find(({ status }) => status === 'FAIL');
      expect(failed).toMatchObject({ file: 'part/src/lib.rs', line: 4 });
      expect(() =>
        execFileSync('sh', ['-c', `${failed?.reproduce} >&2`], { cwd: root, stdio: 'pipe' }),
      ).toThrow(/deep::fails/);
    },
    300_000,
  );

  test("whose CI tests only the root package names the member's tests", async () => {
    const { record } = await cliRecord(project({ ...WORKSPACE, ...workflowRunning('cargo test') }));
    expect(record.risks).toContain('`cargo test --no-fail-fast` leaves out the tests of part.');
  });
});
