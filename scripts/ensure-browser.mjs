// Succeeds when there is a browser to test in. With root rights and apt, it installs Debian's Chromium if need be.
import { spawnSync } from "node:child_process";
import { findBrowser, NoBrowserError } from "./find-browser.mjs";

function aptGet(...args) {
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  return spawnSync("apt-get", args, { stdio: ["ignore", "inherit", "inherit"], env }).status === 0;
}

function findOrInstallBrowser() {
  try {
    return findBrowser();
  } catch (error) {
    if (!(error instanceof NoBrowserError) || process.getuid?.() !== 0) throw error;
    console.log("No browser found. Trying to install Debian's chromium.");
    if (aptGet("update")) aptGet("install", "--yes", "--no-install-recommends", "chromium");
    return findBrowser();
  }
}

try {
  console.log(`Testing in ${findOrInstallBrowser()}`);
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
