import { JVM_TEST_CLASS } from '../../languages/languages.js';
import type { Tool } from '../../tool.js';
import { readTestCall } from '../calls.js';
import { GRADLE_PROGRAMS } from '../launcher.js';
import type { JvmProject } from '../project.js';
import { methodOf } from '../sources.js';
import { lackOfBuild } from './android.js';
import { proposeForGradle } from './proposals.js';
import { tierOfTask } from './tasks.js';

export const gradle: Tool<JvmProject> = {
  id: 'gradle',
  name: 'Gradle',
  tiers: ['unit', 'integration', 'e2e'],
  countsTests: true,
  // A build within `build` is one that a plugin's tests ran, and may be meant to fail.
  reports: ['**/build/{test-results,outputs/androidTest-results}/**/*.xml', '!**/build/**/build/**'],
  // Many tasks that run no tests end in `Test` too: `checkstyleTest`, `compileKotlinTest`.
  cacheHit:
    /^> Task \S*:(test|test\w+UnitTest|(unit|jvm|js|desktop|integration|integ|int|functional|func|acceptance|smoke|contract|component|e2e|endToEnd|system|ui)Tests?) (UP-TO-DATE|FROM-CACHE)\s*$/m,
  runtimeVersion: ['java', '--version'],
  programs: GRADLE_PROGRAMS,
  followsCi: true,
  read: readTestCall,
  propose: (project, _, usages) =>
    project.packageManager === 'gradle' ? proposeForGradle(project, usages) : [],
  lacks: lackOfBuild,
  reproduce({ container, name, file }) {
    const [, module, task] = JVM_TEST_CLASS.exec(file ?? '') ?? [];
    // A filter fails in each project where it matches nothing, so the project must be known.
    if (!container || /\s/.test(container) || !task || !tierOfTask(task)) return null;
    const method = methodOf(name);
    const target = module ? ['-p', module, task] : [`:${task}`];
    return ['gradle', ...target, '--tests', method ? `${container}.${method}` : container];
  },
};
