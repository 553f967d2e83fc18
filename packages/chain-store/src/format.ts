import { StoreError } from "./errors.js";

/**
 * The number that a database records, which keeps older releases out. Each log records its own as well, until
 * `migrate` has been at it. Formats 1 and 2 both recorded 1.
 */
export const FORMAT_VERSION = 3;

export function checkFormat(found: number, database: string): void {
  if (found <= FORMAT_VERSION) return;
  throw new StoreError(
    `${database} has the newer format ${found}, and this release reads up to format ${FORMAT_VERSION}. ` +
      "It was left as it is. Upgrade to use it.",
  );
}
