export { type CopyReport, copyLogs } from "./copy.js";
export { withMigration } from "./create-store.js";
export { CursorError, OldFormatError, StoreError, VersionConflictError } from "./errors.js";
export { joinStores } from "./join.js";
export { createMemoryStore, type MemoryLimits } from "./memory.js";
export type * from "./store.js";
