import { existsSync, readdirSync } from "node:fs";
import { join, posix } from "node:path";

/** What builds make under names that change from one to the next: code, templates, and the files of a database. */
const LEFT_BY_A_BUILD = [
  /^[^/]+\.mjs(\.map)?$/,
  /^scripts\/[^/]+-[\w-]{8}\.js(\.map)?$/,
  /^templates\/.+\.hbs$/,
  /^packs\/[^/]+\/(\d+\.(ldb|log)|CURRENT|LOCK|LOG(\.old)?|MANIFEST-\d+|lost)$/,
];

/** The files and folders of an installed copy that the new build lacks, and that a user may have put there. */
export function usersFiles(installed: string, build: string, folder = ""): string[] {
  return readdirSync(join(installed, folder), { withFileTypes: true }).flatMap((entry) => {
    const path = posix.join(folder, entry.name);
    const isInBuild = existsSync(join(build, path));
    if (entry.isDirectory() && (isInBuild || /^(templates|scripts)\b/.test(path)))
      return usersFiles(installed, build, path);
    return isInBuild || LEFT_BY_A_BUILD.some((pattern) => pattern.test(path)) ? [] : path;
  });
}
