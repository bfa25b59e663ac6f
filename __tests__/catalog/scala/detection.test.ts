import { expect, test } from '@jest/globals';
import { detected, linesOf, workflow } from '../../detect/detected.js';

const BUILD = { 'build.sbt': '', 'core/build.sbt': '', 'core/src/test/scala/CartSuite.scala': '' };

test('an sbt build is one step, whose reports are read', () => {
  const found = detected(BUILD);
  expect(linesOf(found)).toEqual(['unit$ sbt test']);
  expect(found).toMatchObject({ risks: [], harnesses: [{ framework: 'sbt', packageManager: 'sbt' }] });
});

test("CI's project and Scala version are kept, and its format check is lint", () => {
  const ci = workflow([
    "sbt 'project coreJS' test",
    "sbt 'project coreJVM' '++ 2.13' scalafmtCheckAll test",
    'sbt ci-release',
  ]);
  expect(linesOf(detected({ ...BUILD, ...ci }))).toEqual([
    "unit$ sbt 'project coreJVM' '++ 2.13' test",
    'lint$ sbt scalafmtCheckAll',
  ]);
});
