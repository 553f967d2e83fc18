import { VersionConflictError } from "../src/index.js";
import { openSqliteStore } from "../src/sqlite/index.js";

// A process that, told a file, races other processes to append to one log in it, or is killed while reindexing it.
process.on("message", async ({ file, name, count, dieAfter }) => {
  const store = openSqliteStore(file);
  if (dieAfter) {
    const termsOf = () => () => {
      if (--dieAfter === 0) process.kill(process.pid, "SIGKILL");
      return { words: ["WORD"] };
    };
    await store.reindex({ kind: "chain", version: 1, termsOf });
  }
  const label = { kind: "chain", status: "open", summary: null };
  for (let written = 0; written < count; ) {
    const expectedVersion = (await store.info("shared"))?.version ?? 0;
    try {
      const entries = [{ data: `${name} ${written}`, terms: { words: [name] } }];
      await store.append("shared", { expectedVersion, entries, label });
      written++;
    } catch (error) {
      if (!(error instanceof VersionConflictError)) throw error;
    }
  }
  await store.close();
  process.send("done");
});
