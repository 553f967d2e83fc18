import type { StandingEvent } from "../chain/events.js";
import type { Engine } from "../engine.js";
import { ReasonerError } from "../errors.js";
import type { Standing } from "../replies.js";
import { clip } from "../text.js";
import { deadEndsAt, placeOf, quoteDeadEnd } from "./dead-end.js";
import { saveRecord } from "./record.js";

export async function setStanding(engine: Engine, type: StandingEvent["type"], rawId: unknown): Promise<Standing> {
  // An id is often pasted with the brackets or quotes that stood around it.
  const id =
    typeof rawId === "string"
      ? rawId
          .slice(0, 100)
          .replace(/^\W+|\W+$/g, "")
          .toLowerCase()
      : "";
  const place = placeOf(id);
  return engine.inTurn(place?.chainId, async () => {
    const [deadEnd] = place ? await deadEndsAt(engine.memory, [place]) : [];
    if (!place || !deadEnd) {
      const fault = id ? `this project has no dead end "${clip(id, 40)}"` : `${type} needs the id of a dead end`;
      throw new ReasonerError(`id: ${fault}. Send one that a reminder or the list of dead ends gave.`);
    }
    const retracted = type === "retract";
    const { chain, event } = await engine.chains.commit(await engine.chains.load(place.chainId), (chain) =>
      chain.retracted.has(place.eventId) === retracted ? undefined : { type, deadEnd: place.eventId, at: engine.now() },
    );
    if (event) await saveRecord(engine, chain);
    return { id, thought: quoteDeadEnd(deadEnd).thought, retracted };
  });
}
