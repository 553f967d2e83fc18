import type { Migration } from "@x/chain-store";
import { maskSecrets } from "@x/chain-store/secrets";
import type { SessionEvent } from "./events.js";
import { widestLead } from "./session.js";

/** Format 1 stored secrets. The store has them masked once. */
export const MASK_STORED: Migration = {
  kind: "booster-session",
  upgrade: (label, entries) => maskSecrets({ label, entries }),
};

/**
 * Brings a stored event to the current format. No other code knows what formats 1 and 2 lacked. A session may have
 * been continued by several releases, so each event goes by its own shape, and one that is current stays as it is.
 */
export function migrate(event: SessionEvent): SessionEvent {
  // Format 1 stored the probabilities after an observation, and not what it meant.
  if (event.type === "observed" && "probs" in event) {
    return { type: "weighed", observation: event.observation, evidence: { weights: event.probs as number[] } };
  }
  if (event.type !== "iterated") return event;
  // Format 1 has no `wonBy`, and format 2 no `wonOn`.
  const { wonBy = "unrecorded", candidates } = event.iteration;
  const wonOn = event.iteration.wonOn ?? (wonBy === "score" ? widestLead(candidates) : undefined);
  return { ...event, iteration: { ...event.iteration, wonBy, ...(wonOn && { wonOn }) } };
}
