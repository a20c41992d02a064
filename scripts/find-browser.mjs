import { accessSync, constants, statSync } from "node:fs";
import { homedir } from "node:os";
import { posix, win32 } from "node:path";

// The headless shell is Chromium without its toolbars, and takes a third of the time to open a page.
const COMMANDS = [
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "microsoft-edge",
];
const LINUX_INSTALLS = ["/opt/google/chrome/chrome", "/opt/microsoft/msedge/msedge", "/snap/bin/chromium"];
const MAC_APPS = ["Google Chrome", "Chromium", "Microsoft Edge"];
const WINDOWS_PROGRAMS = [
  "Google/Chrome/Application/chrome.exe",
  "Chromium/Application/chrome.exe",
  "Microsoft/Edge/Application/msedge.exe",
];

export class NoBrowserError extends Error {
  constructor() {
    super(
      [
        "The browser tests need Chrome, Chromium or Edge, and none was found. Install one:",
        "  Debian    sudo apt-get update && sudo apt-get install chromium",
        "  Ubuntu    sudo snap install chromium",
        "  macOS     brew install --cask google-chrome",
        "  Windows   winget install Google.Chrome",
        "or set CHROME_PATH to the executable of one that you have.",
      ].join("\n"),
    );
  }
}

function isExecutableFile(path) {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

function usualPlaces({ platform, env, home }) {
  if (platform === "win32") {
    const roots = [env.PROGRAMFILES, env["PROGRAMFILES(X86)"], env.LOCALAPPDATA].filter(Boolean);
    return WINDOWS_PROGRAMS.flatMap((program) => roots.map((root) => win32.join(root, program)));
  }
  const path = (env.PATH ?? "").split(posix.delimiter).filter(Boolean);
  const onPath = COMMANDS.flatMap((command) => path.map((folder) => posix.join(folder, command)));
  if (platform !== "darwin") return [...onPath, ...LINUX_INSTALLS];
  const roots = ["/Applications", posix.join(home, "Applications")];
  return [...MAC_APPS.flatMap((app) => roots.map((root) => `${root}/${app}.app/Contents/MacOS/${app}`)), ...onPath];
}

/** The path of the browser to test in: the `CHROME_PATH` setting, or else an installed Chrome, Chromium or Edge. */
export function findBrowser({
  platform = process.platform,
  env = process.env,
  home = homedir(),
  canRun = isExecutableFile,
} = {}) {
  if (env.CHROME_PATH) {
    if (canRun(env.CHROME_PATH)) return env.CHROME_PATH;
    throw new Error(`CHROME_PATH is "${env.CHROME_PATH}", which is not an executable file. Correct it or unset it.`);
  }
  const found = usualPlaces({ platform, env, home }).find((path) => canRun(path));
  if (!found) throw new NoBrowserError();
  return found;
}

/** The path of an installed Firefox, if there is one. One short test plays in it. */
export function findFirefox({ env = process.env, canRun = isExecutableFile } = {}) {
  const folders = (env.PATH ?? "").split(posix.delimiter).filter(Boolean);
  const onPath = ["firefox-esr", "firefox"].flatMap((command) => folders.map((folder) => posix.join(folder, command)));
  const installs = [
    "/Applications/Firefox.app/Contents/MacOS/firefox",
    win32.join(env.PROGRAMFILES ?? "", "Mozilla Firefox/firefox.exe"),
  ];
  return env.FIREFOX_PATH ?? [...onPath, ...installs].find((path) => canRun(path));
}
