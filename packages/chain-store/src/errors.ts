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
