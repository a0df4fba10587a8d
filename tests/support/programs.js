import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** @param {string[]} names @returns {string | undefined} The first of these that is on `PATH`. */
export function onPath(names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find((path) => existsSync(path));
}
