import { withMigration } from "../src/index.js";
import { loadSqlite, openSqliteStore } from "../src/sqlite/index.js";

// A process that reads a log and tries to delete it, as a user whom file modes bind.
loadSqlite();
if (process.getuid() === 0) process.setuid("nobody");
const upgrade = async (label, entries) => ({ label, entries });
const store = withMigration(openSqliteStore(process.argv[2]), { kind: "chain", upgrade });
const texts = (await store.read("a")).map(({ data }) => data);
const refusal = await store.delete("a").catch((error) => error.message);
await store.close();
process.send([texts, refusal]);
