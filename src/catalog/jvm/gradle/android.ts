import { joinPath } from '../../../model/paths.js';
import type { Survey } from '../../survey.js';
import type { Lack, Use } from '../../tool.js';
import { lackOfJava } from '../launcher.js';
import type { JvmProject } from '../project.js';
import type { GradleBuild } from './build.js';

export function isAndroid({ plugins }: GradleBuild): boolean {
  return [...plugins.keys()].some((id) =>
    /^com\.android\.(application|library|kotlin\.multiplatform)/.test(id),
  );
}

function lackOfSdk({ directory }: GradleBuild, { machine }: Survey): Lack | null {
  const isSet = ['ANDROID_HOME', 'ANDROID_SDK_ROOT'].some((name) => machine.variable(name));
  if (isSet || /^\s*sdk\.dir\s*=/m.test(machine.read(joinPath(directory, 'local.properties')) ?? ''))
    return null;
  return {
    what: 'the Android SDK, but ANDROID_HOME is not set to it',
    remedy: 'Add android-actions/setup-android before Tiergate, or set ANDROID_HOME.',
  };
}

const DEVICE: Lack = {
  what: 'an Android device or emulator',
  remedy: 'Start one before Tiergate.',
  unseen: true,
};

/** What a Maven or Gradle call needs besides its program. */
export function lackOfBuild({ project, call }: Use<JvmProject>, survey: Survey): Lack | null {
  const sdk = project?.packageManager === 'gradle' && isAndroid(project) ? lackOfSdk(project, survey) : null;
  const needsDevice = call.args.some((argument) => /(^|:)connected[A-Z]/.test(argument));
  return lackOfJava(survey) ?? sdk ?? (needsDevice ? DEVICE : null);
}
