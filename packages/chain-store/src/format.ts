import { StoreError } from "./errors.js";

/** The layout of the tables and the rule for index keys. Every release opens all formats up to its own. */
export const FORMAT_VERSION = 1;

export function checkFormat(found: number, database: string): void {
  if (found <= FORMAT_VERSION) return;
  throw new StoreError(
    `${database} has the newer format ${found}, and this release reads up to format ${FORMAT_VERSION}. ` +
      "It was left as it is. Upgrade to use it.",
  );
}
