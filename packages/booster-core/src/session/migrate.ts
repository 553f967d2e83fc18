import type { Migration } from "@x/chain-store";
import { maskSecrets } from "@x/chain-store/secrets";
import type { Iteration } from "../types.js";
import type { SessionEvent } from "./events.js";
import { widestLead } from "./lead.js";

/** Format 1 stored secrets. The store has them masked once. */
export const MASK_STORED: Migration = {
  kind: "booster-session",
  upgrade: (label, entries) => maskSecrets({ label, entries }),
};

/**
 * Brings a stored session to the current format. No other code knows what formats 1 and 2 lacked. A session may have
 * been continued by several releases, so each event goes by its own shape, and one that is current stays as it is.
 */
export function migrate(events: SessionEvent[]): SessionEvent[] {
  return events.map((event) => {
    if (event.type === "created") return { ...event, fixedStepLimit: event.fixedStepLimit ?? false };
    if (event.type === "iterated") return { ...event, iteration: withReasons(event.iteration) };
    // Format 1 stored the probabilities after an observation, and not what it meant.
    if (event.type === "observed" && "probs" in event) {
      return { type: "weighed", observation: event.observation, evidence: { weights: event.probs as number[] } };
    }
    return event;
  });
}

/** Format 1 has no `wonBy`, and format 2 no `wonOn`. */
function withReasons(iteration: Iteration): Iteration {
  const { wonBy = "unrecorded", candidates } = iteration;
  const wonOn = iteration.wonOn ?? (wonBy === "score" ? widestLead(candidates) : undefined);
  return { ...iteration, wonBy, ...(wonOn && { wonOn }) };
}
