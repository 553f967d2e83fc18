import { clip } from "@x/similarity";
import { listChains } from "../chain/label.js";
import type { Engine } from "../engine.js";
import { ReasonerError } from "../errors.js";
import { listed } from "../text.js";

const ACTIVE_MS = 10 * 60_000;
/** How many of the latest open chains a restarted server looks through. */
const ADOPTION_WINDOW = 200;

export interface Candidate {
  chainId: string;
  goal: string;
  updatedAt: number;
}

export const activeAmong = <Item extends Candidate>({ now }: Engine, candidates: Item[]): Item[] =>
  candidates.filter(({ updatedAt }) => now() - updatedAt < ACTIVE_MS);

export const named = (candidates: Candidate[]): string =>
  listed(
    candidates.map(({ chainId, goal }) => `${chainId} ("${clip(goal, 60)}")`),
    10,
  );

/** Never guesses between chains. */
export function onlyOne<Item extends Candidate>(candidates: Item[]): Item | undefined {
  if (candidates.length <= 1) return candidates[0];
  throw new ReasonerError(`chainId: several chains fit this call: ${named(candidates)}. Send it again with chainId.`);
}

/** After a restart: the one open chain (whose next number this is, if one is given), if its writer has exited. */
export async function adopt(engine: Engine, number?: number): Promise<Candidate | undefined> {
  const { writer, mixedProjects } = engine.options;
  if (!writer || mixedProjects) return undefined;
  const { chains } = await listChains(engine.store, { status: "open", limit: ADOPTION_WINDOW });
  const fitting = chains.filter(({ next }) => number === undefined || next.includes(number));
  const active = activeAmong(engine, fitting);
  // Chains that nobody concluded pile up. They give way to an active one, and none is picked from among them.
  const contenders = active.length === 0 && fitting.length === 1 ? fitting : active;
  const hasOrphan = contenders.some((chain) => chain.writer !== undefined && !writer.isAlive(chain.writer));
  return hasOrphan ? onlyOne(contenders) : undefined;
}
