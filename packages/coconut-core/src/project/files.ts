import { randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { readdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { maskSecrets } from "@x/chain-store/secrets";
import type { ChainFiles } from "../api.js";
import { isChainId } from "../chain/model.js";
import { ReasonerError } from "../errors.js";
import { prepareFolder } from "./folder.js";

async function namesOf(folder: string, chainId: string): Promise<string[]> {
  const names = isChainId(chainId) && existsSync(folder) ? await readdir(folder) : [];
  return names.filter((name) => name.startsWith(`${chainId}.`));
}

/** Rewrites a chain's files without their secrets. One that cannot be rewritten must not keep the store from opening. */
export async function maskFiles(folder: string, chainId: string): Promise<void> {
  const maskFile = async (name: string) => {
    const masked = await maskSecrets(await readFile(join(folder, name), "utf8"));
    await filesIn(folder).write(chainId, name.slice(chainId.length + 1), masked);
  };
  await Promise.allSettled((await namesOf(folder, chainId)).map(maskFile));
}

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
      const own = await namesOf(folder, chainId);
      await Promise.all(own.map((name) => rm(join(folder, name), { force: true })));
    },
  };
}
