import { createHash } from "node:crypto";
import { mkdir, readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { ChainView } from "@x/coconut-core";
import { renderRecord } from "./record.js";
import { splitTitle } from "./wording.js";

/** Characters. At four bytes each they still fit a file name. */
const NAME_LIMIT = 60;
const WINDOWS_DEVICE = /^(?:con|prn|aux|nul|com\d|lpt\d)$/;
/** Ends a record. By it the command knows its own files, even renamed or in another clone, and knows if they were edited. */
const SEAL = /^<!-- coconut-server record (\w+) (\w+) -->/gm;

/** Git and editors may change line ends, a byte order mark and the final line break. */
const checksumOf = (text: string): string =>
  createHash("sha256").update(text.replaceAll("\r\n", "\n").trim()).digest("hex").slice(0, 12);

function nameOf(title: string): string {
  const plain = title
    .toLowerCase()
    .normalize("NFKD")
    .replace(/(?<=[a-z])\p{M}+|['’]/gu, "")
    .normalize();
  const letters = [...(plain.match(/[\p{L}\p{M}\p{N}]+/gu) ?? []).join("-")];
  const whole = letters.slice(0, NAME_LIMIT).join("");
  const name = letters.length > NAME_LIMIT ? whole.replace(/-[^-]{0,20}$/, "") : whole;
  return !name || WINDOWS_DEVICE.test(name) ? `${name}-decision`.replace(/^-/, "") : name;
}

export interface RecordFile {
  path: string;
  /** Someone has changed it since it was written, so it was left alone. */
  edited: boolean;
}

/** Writes records to a folder. One replaces nothing but the same chain's earlier record, as it was written. */
export async function recordWriter(folder: string) {
  await mkdir(folder, { recursive: true });
  const entries = await readdir(folder, { withFileTypes: true });
  // In lower case, since a teammate's disk may not tell the two apart.
  const taken = new Set(entries.map(({ name }) => name.toLowerCase()));
  const byChain = new Map<string, RecordFile>();
  for (const { name } of entries.filter((entry) => entry.isFile() && entry.name.endsWith(".md"))) {
    const path = join(folder, name);
    const text = await readFile(path, "utf8");
    const seal = [...text.matchAll(SEAL)].at(-1);
    if (!seal?.[1]) continue;
    const edited = checksumOf(text.slice(0, seal.index) + text.slice(seal.index + seal[0].length)) !== seal[2];
    if (!edited || !byChain.has(seal[1])) byChain.set(seal[1], { path, edited });
  }

  function freePath(stem: string): string {
    let name = `${stem}.md`;
    for (let count = 2; taken.has(name); count++) name = `${stem}-${count}.md`;
    taken.add(name);
    return join(folder, name);
  }

  async function write(chain: ChainView): Promise<RecordFile> {
    const earlier = byChain.get(chain.chainId);
    if (earlier?.edited) return earlier;
    const record = renderRecord(chain);
    const path = earlier?.path ?? freePath(nameOf(splitTitle(chain.goal).title));
    const seal = `<!-- coconut-server record ${chain.chainId} ${checksumOf(record)} -->`;
    await writeFile(path, `${record}\n${seal}\n`, { flag: earlier ? "w" : "wx" });
    return { path, edited: false };
  }

  return { write, has: (chainId: string) => byChain.has(chainId) };
}
