import { clip } from "@x/similarity";
import type { ChainEvent, StandingEvent, ThoughtEvent } from "../chain/events.js";
import { type Chain, deadEndId, decides } from "../chain/model.js";
import { goalToTell, retractedAmong, standingIn } from "../chain/standing.js";
import { compact } from "../compact.js";
import type { Engine } from "../engine.js";
import { ReasonerError } from "../errors.js";
import type { DeadEnd, Note, Standing } from "../replies.js";
import { copyKey, deadEndsAt, placeOf, quoteDeadEnd } from "./dead-end.js";
import { decisionAt } from "./decisions.js";
import { DEAD_END_INDEX, QUOTE_WIDTH } from "./passage.js";
import { saveRecord } from "./record.js";

type Change = StandingEvent["type"];

const MAX_COPIES = 10_000;

/** What says the same in a note's own chain: a conclusion that was sent again, or the abandonment that quotes it. */
function withEchoes(chain: Chain, eventId: number): number[] {
  const note = chain.thoughts.get(eventId);
  if (!note) return [eventId];
  const key = copyKey({ thought: note.event.text });
  const copies = decides(note)
    ? [...chain.thoughts.values()].filter((other) => decides(other) && copyKey({ thought: other.event.text }) === key)
    : [note];
  const abandonment = note.branch.thoughts[0] === note ? note.branch.deadEndId : undefined;
  return copies.map(({ id }) => id).concat(abandonment ?? []);
}

function change(engine: Engine, type: Change, id: string): Promise<void> {
  const { chainId = "", eventId = 0 } = placeOf(id) ?? {};
  return engine.inTurn(chainId, async () => {
    const found = await engine.chains.find(chainId);
    if (!found) return;
    let chain = found;
    for (const deadEnd of withEchoes(found, eventId)) {
      ({ chain } = await engine.chains.commit(chain, ({ retracted }) =>
        retracted.has(deadEnd) === (type === "retract") ? undefined : { type, deadEnd, at: engine.now() },
      ));
    }
    // A chain that has been opened again still has the record of its conclusion.
    await saveRecord(engine, chain, [...chain.thoughts.values()].some(decides));
  });
}

/**
 * Agents are told one of the dead ends that have the same words, so a change to one is a change to all. One that is
 * recorded afterwards is new evidence, and stands. Returns how many were changed.
 */
async function changeCopies(engine: Engine, type: Change, deadEnd: DeadEnd): Promise<number> {
  const logId = engine.options.mixedProjects ? deadEnd.chainId : undefined;
  const copies = await engine.memory.search({
    index: DEAD_END_INDEX,
    terms: [copyKey(deadEnd)],
    limit: MAX_COPIES,
    logId,
  });
  const retracted = await retractedAmong(engine.memory, copies);
  const outOfStep = copies.filter(({ logId, version }) => {
    const cause = retracted.get(deadEndId(logId, version))?.data as ChainEvent | undefined;
    // A copy that its own chain has revised, or gone on from, is not brought back.
    return type === "retract" ? !cause : cause?.type === "retract";
  });
  for (const { logId, version } of outOfStep) await change(engine, type, deadEndId(logId, version));
  return outOfStep.length;
}

/** For a stored thought that retracts dead ends, unless it only puts one in other words. It takes its own turns. */
export async function retractCopies(engine: Engine, chainId: string, { retracts = [], deadEnd }: ThoughtEvent) {
  const places = deadEnd ? [] : retracts.map((eventId) => ({ chainId, eventId }));
  for (const retracted of await deadEndsAt(engine.memory, places)) await changeCopies(engine, "retract", retracted);
}

export async function readNote(engine: Engine, rawId: unknown): Promise<Note> {
  // An id is often pasted with the brackets or quotes that stood around it.
  const pasted = typeof rawId === "string" ? rawId.slice(0, 100) : "";
  const id = pasted.replace(/^\W+|\W+$/g, "").toLowerCase();
  const place = placeOf(id);
  return engine.inTurn(place?.chainId, async () => {
    const note = place && ((await deadEndsAt(engine.memory, [place]))[0] ?? (await decisionAt(engine.memory, place)));
    if (!note) {
      const fault = id ? `this project has no dead end or decision "${clip(id, 40)}"` : "is missing";
      throw new ReasonerError(`id: ${fault}. Send the id that came with the dead end or decision.`);
    }
    const chain = await engine.chains.load(place.chainId);
    return { goal: goalToTell(chain), ...note, retracted: standingIn(chain, place.eventId).retracted === true };
  });
}

export async function setStanding(engine: Engine, type: Change, rawId: unknown): Promise<Standing> {
  const note = await readNote(engine, rawId);
  const { id } = note;
  await change(engine, type, id);
  const retracted = type === "retract";
  if ("conclusion" in note) return { id, thought: clip(note.conclusion, QUOTE_WIDTH), retracted };
  const copies = (await changeCopies(engine, type, note)) || undefined;
  return compact({ id, thought: quoteDeadEnd(note).thought, retracted, copies });
}
