export type Environment = Readonly<NodeJS.ProcessEnv>;

/** On Windows a name's case does not matter, and PATH is usually spelled `Path`. */
export function spellingIn(env: Environment, name: string, platform = process.platform): string {
  if (platform !== 'win32') return name;
  return Object.keys(env).find((other) => other.toUpperCase() === name.toUpperCase()) ?? name;
}

export function variable(env: Environment, name: string, platform = process.platform): string | undefined {
  return env[spellingIn(env, name, platform)];
}

/** A change to `undefined` removes the variable. */
export function withVariables(
  env: Environment,
  changes: Environment,
  platform = process.platform,
): Environment {
  const result = { ...env };
  for (const [name, value] of Object.entries(changes)) {
    const spelling = spellingIn(result, name, platform);
    if (value === undefined) delete result[spelling];
    else result[spelling] = value;
  }
  return result;
}

function delimiterOn(platform: NodeJS.Platform): string {
  return platform === 'win32' ? ';' : ':';
}

export function pathFolders(env: Environment, platform = process.platform): string[] {
  const folders = (variable(env, 'PATH', platform) ?? '').split(delimiterOn(platform)).filter(Boolean);
  return platform === 'win32' ? folders.map((folder) => folder.replaceAll('"', '')) : folders;
}

export function withFirstOnPath(
  env: Environment,
  folders: readonly string[],
  platform = process.platform,
): Environment {
  if (folders.length === 0) return env;
  const path = [...folders, variable(env, 'PATH', platform)].filter(Boolean).join(delimiterOn(platform));
  return withVariables(env, { PATH: path }, platform);
}
