import { randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { readdir, rename, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { ChainFiles } from "../api.js";
import { isChainId } from "../chain/model.js";
import { ReasonerError } from "../errors.js";
import { prepareFolder } from "./folder.js";

/** A chain's files are named `<chainId>.<extension>`. */
export function filesIn(folder: string): ChainFiles {
  return {
    async write(chainId, extension, content) {
      if (!isChainId(chainId) || !/^[a-z]+(\.[a-z]+)?$/.test(extension)) {
        throw new ReasonerError("A file needs a chainId that a reply gave, and an extension of letters such as md.");
      }
      prepareFolder(folder);
      const path = join(folder, `${chainId}.${extension}`);
      // A rename never leaves half a file, and replaces a link instead of writing through it.
      const draft = `${path}.${randomUUID()}`;
      try {
        await writeFile(draft, content, { mode: 0o600 });
        await rename(draft, path);
      } finally {
        await rm(draft, { force: true });
      }
      return path;
    },

    async remove(chainId) {
      const names = isChainId(chainId) && existsSync(folder) ? await readdir(folder) : [];
      const own = names.filter((name) => name.startsWith(`${chainId}.`));
      await Promise.all(own.map((name) => rm(join(folder, name), { force: true })));
    },
  };
}
