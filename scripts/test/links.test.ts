import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";

const root = fileURLToPath(new URL("../..", import.meta.url));
const pages = execFileSync("git", ["ls-files", "README.md", "docs/*.md", "*/README.md"], {
  cwd: root,
  encoding: "utf8",
})
  .trim()
  .split("\n");

const proseOf = (file) => readFileSync(file, "utf8").replace(/^```.*?^```/gms, "");

/** As GitHub makes them. A link to a folder shows its README. */
function anchorsOf(path) {
  const headings = proseOf(statSync(path).isDirectory() ? join(path, "README.md") : path).match(/(?<=^#+ ).*/gm);
  return headings.map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N}_ -]/gu, "")
      .replaceAll(" ", "-"),
  );
}

test.each(pages)("every link in %s leads to a file and a heading", (page) => {
  const file = join(root, page);
  const links = proseOf(file).match(/(?<=\]\()(?!https?:)[^)\s]+/g) ?? [];
  const dead = links.filter((link) => {
    const [path, anchor] = link.split("#");
    const target = path ? join(dirname(file), path) : file;
    return !existsSync(target) || (anchor && !anchorsOf(target).includes(anchor));
  });
  expect(dead).toEqual([]);
});
