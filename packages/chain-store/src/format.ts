import { StoreError } from "./errors.js";

/**
 * The number that a database records: the oldest format whose releases can use it. Format 2 only adds a table that
 * those of format 1 ignore, so it records 1. A change that must keep older releases out raises this.
 */
export const FORMAT_VERSION = 1;

export function checkFormat(found: number, database: string): void {
  if (found <= FORMAT_VERSION) return;
  throw new StoreError(
    `${database} has the newer format ${found}, and this release reads up to format ${FORMAT_VERSION}. ` +
      "It was left as it is. Upgrade to use it.",
  );
}
