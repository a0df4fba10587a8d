// Builds a post with real Hugo.

import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

import { siteIn } from "./host.js";

/** The shipped shortcode, pointed at a site. @param {string} site */
export const shortcode = (site) =>
  readFileSync(new URL("../../web/recipes/hugo-shortcode.html", import.meta.url), "utf8").replace(
    "https://example.org/pencilmark/",
    site,
  );

/**
 * A site whose front page is this Markdown.
 * @param {string} folder An empty folder to work in.
 * @param {{ markdown: string, shortcode: string }} source
 */
export function buildWithHugo(folder, source) {
  const files = {
    "config.toml": 'baseURL = "/"\ndisableKinds = ["taxonomy", "term", "RSS", "sitemap"]\n',
    "layouts/index.html": '<!doctype html><html lang="en"><meta charset="utf-8"><link rel="icon" href="data:,">{{ .Content }}',
    "layouts/shortcodes/pencilmark.html": source.shortcode,
    "content/_index.md": `---\ntitle: A post\n---\n${source.markdown}\n`,
  };
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  try {
    execFileSync("hugo", ["--quiet"], { cwd: folder });
  } catch (error) {
    throw error.code === "ENOENT" ? new Error("this test needs Hugo on PATH: see https://gohugo.io/installation/") : error;
  }
  return siteIn(join(folder, "public"));
}
