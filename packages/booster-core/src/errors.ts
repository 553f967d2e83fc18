/** A mistake of the caller's. The message says what to send instead. */
export class BoosterError extends Error {
  override name = "BoosterError";
}
