import { readFileSync, statSync } from "node:fs";
import { join, resolve } from "node:path";

/** Files whose lines start with the names of scripts, targets, features and dependencies. */
const MANIFESTS = ["package.json", "Makefile", "justfile", "pyproject.toml", "requirements.txt", "Cargo.toml"];
/** The index is partly binary, where shorter words turn up by chance. */
const SHORTEST_NAME = 4;
const MAX_BYTES = 16_000_000;

function contentOf(file: string): string {
  const stats = statSync(file, { throwIfNoEntry: false });
  return stats?.isFile() && stats.size <= MAX_BYTES ? readFileSync(file, "latin1") : "";
}

/** Git's list of the tracked files, and the names in the manifests. */
function namesIn(root: string): string {
  const linked = /^gitdir: (.+)/.exec(contentOf(join(root, ".git")))?.[1];
  const index = contentOf(join(resolve(root, linked?.trim() ?? ".git"), "index"));
  const declared = MANIFESTS.flatMap((file) => contentOf(join(root, file)).match(/^ *"?[\w@./:-]+/gm) ?? []);
  return `${index}\n${declared.join("\n")}\n`;
}

/** An `isKnown` for the project at `root`. It reads nothing until it is asked, and knows nothing that it cannot read. */
export function projectNames(root: string): (word: string) => boolean {
  let names: string | undefined;
  return (word) => {
    if (word.length < SHORTEST_NAME || !/[a-z]/i.test(word)) return false;
    try {
      names ??= namesIn(root);
    } catch {
      names = "";
    }
    for (let at = names.indexOf(word); at >= 0; at = names.indexOf(word, at + 1)) {
      // In the index, the byte before a path is its length, which may look like a letter.
      const starts = !/[a-z]/i.test(names.charAt(at - 1)) || names[at - 2] === "\0";
      if (starts && !/[a-z]/.test(names.charAt(at + word.length))) return true;
    }
    return false;
  };
}
