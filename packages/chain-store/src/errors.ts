/** A store could not do what was asked. The message names the cause and the remedy, and is safe to show. */
export class StoreError extends Error {
  override name = "StoreError";
}

/** A cursor that no page gave. */
export class CursorError extends StoreError {
  override name = "CursorError";

  constructor() {
    super("This cursor is not from a listing. Send the last page's cursor, or none.");
  }
}

/** A store that was opened read-only holds logs that are not migrated yet. */
export class OldFormatError extends StoreError {
  override name = "OldFormatError";

  constructor(database: string) {
    super(`${database} is from an earlier release, and was left as it is. A server migrates it at its first call.`);
  }
}

/** Someone else changed the log first. Read what is new, then append again. */
export class VersionConflictError extends StoreError {
  override name = "VersionConflictError";

  constructor(
    readonly logId: string,
    readonly expectedVersion: number,
  ) {
    super(`Log "${logId}" is not at version ${expectedVersion}. Read it again, then retry.`);
  }
}
