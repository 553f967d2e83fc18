import { openSqliteStore } from "@x/chain-store/sqlite";
import { upgradeChain } from "../src/memory/upgrade.js";

// A process that migrates the file that it is told, and may be killed on the way.
process.once("message", async ({ file, dieAtChain }) => {
  const store = openSqliteStore(file);
  await store.migrate({
    kind: "chain",
    upgrade(log, entries) {
      if (--dieAtChain === 0) process.kill(process.pid, "SIGKILL");
      return upgradeChain(log, entries);
    },
  });
  await store.close();
  process.disconnect();
});
