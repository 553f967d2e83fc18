/** A store could not do what was asked. The message names the cause and the remedy, and is safe to show. */
export class StoreError extends Error {
  override name = "StoreError";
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
