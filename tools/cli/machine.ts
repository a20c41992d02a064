import { homedir } from "node:os";
import { isAbsolute, join } from "node:path";

/** What decides where programs keep a user's files. */
export interface Machine {
  platform: NodeJS.Platform;
  env: NodeJS.ProcessEnv;
  home: string;
}

export function thisMachine(): Machine {
  return { platform: process.platform, env: process.env, home: homedir() };
}

export function applicationDataDir({ platform, env, home }: Machine): string {
  const settingOr = (setting: string | undefined, ...usual: string[]) =>
    setting && isAbsolute(setting) ? setting : join(home, ...usual);
  if (platform === "win32") return settingOr(env.LOCALAPPDATA, "AppData", "Local");
  if (platform === "darwin") return join(home, "Library", "Application Support");
  return settingOr(env.XDG_DATA_HOME, ".local", "share");
}
