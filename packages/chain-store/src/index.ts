export { type CopyReport, copyLogs } from "./copy.js";
export { CursorError, OldFormatError, StoreError, VersionConflictError } from "./errors.js";
export { joinStores } from "./join.js";
export { createMemoryStore, type MemoryLimits } from "./memory.js";
export { withMigration } from "./migrate.js";
export type * from "./store.js";
