import { clip } from "@x/similarity";
import type { ChainEvent, StandingEvent, ThoughtEvent } from "../chain/events.js";
import { type Chain, decides } from "../chain/model.js";
import { goalToTell, noteId, type Place, placeOf, retractedAmong } from "../chain/standing.js";
import type { Engine } from "../engine/engine.js";
import { saveRecord } from "../engine/records.js";
import { ReasonerError } from "../errors.js";
import { compact } from "../format.js";
import { copyKey, type DeadEnd, type Decision, deadEndsAt, decisionIn, quoteDeadEnd } from "../memory/notes.js";
import { DEAD_END_INDEX, QUOTE_WIDTH } from "../memory/passage.js";

export type Note = (DeadEnd | Decision) & { retracted: boolean };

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

function change(engine: Engine, type: Change, { logId, version }: Place): Promise<void> {
  return engine.inTurn(logId, async () => {
    let chain = await engine.chains.find(logId);
    if (!chain) return;
    for (const deadEnd of withEchoes(chain, version)) {
      ({ chain } = await engine.chains.commit(chain, ({ retracted }) => ({
        event: retracted.has(deadEnd) === (type === "retract") ? undefined : { type, deadEnd, at: engine.now() },
      })));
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
  const terms = [copyKey(deadEnd)];
  const copies = await engine.memory.search({ index: DEAD_END_INDEX, terms, limit: MAX_COPIES, logId });
  const retracted = await retractedAmong(engine.memory, copies);
  const outOfStep = copies.filter(({ logId, version }) => {
    const cause = retracted.get(noteId(logId, version))?.data as ChainEvent | undefined;
    // A copy that its own chain has revised, or gone on from, is not brought back.
    return type === "retract" ? !cause : cause?.type === "retract";
  });
  for (const copy of outOfStep) await change(engine, type, copy);
  return outOfStep.length;
}

/** For a stored thought that retracts dead ends, unless it only puts one in other words. It takes its own turns. */
export async function retractCopies(engine: Engine, chainId: string, { retracts = [], deadEnd }: ThoughtEvent) {
  const places = deadEnd ? [] : retracts.map((version) => ({ logId: chainId, version }));
  for (const retracted of await deadEndsAt(engine.memory, places)) await changeCopies(engine, "retract", retracted);
}

export async function findNote(engine: Engine, rawId: unknown): Promise<{ note: Note; place: Place }> {
  // An id is often pasted with the brackets or quotes that stood around it.
  const pasted = typeof rawId === "string" ? rawId.slice(0, 100) : "";
  const id = pasted.replace(/^\W+|\W+$/g, "").toLowerCase();
  const place = placeOf(id);
  return engine.inTurn(place?.logId, async () => {
    const chain = place && (await engine.chains.find(place.logId));
    const found = chain && ((await decisionIn(chain, place.version)) ?? (await deadEndsAt(engine.memory, [place]))[0]);
    if (found)
      return { place, note: { goal: goalToTell(chain), ...found, retracted: chain.isRetracted(place.version) } };
    const fault = id ? `this project has no dead end or decision "${clip(id, 40)}"` : "is missing";
    throw new ReasonerError(`id: ${fault}. Send the id that came with the dead end or decision.`);
  });
}

export async function setStanding(engine: Engine, type: Change, rawId: unknown) {
  const { note, place } = await findNote(engine, rawId);
  await change(engine, type, place);
  const isDecision = "conclusion" in note;
  return compact({
    id: note.id,
    thought: isDecision ? clip(note.conclusion, QUOTE_WIDTH) : quoteDeadEnd(note).thought,
    retracted: type === "retract",
    /** How many other dead ends had the same words, and changed with it. */
    copies: isDecision ? undefined : (await changeCopies(engine, type, note)) || undefined,
  });
}
