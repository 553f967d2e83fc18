// Which chain a call means when it names none.
import type { ChainStore } from "@x/chain-store";
import { clip } from "@x/similarity";
import { listChains, listedChain } from "../chain/label.js";
import { Chain, isChainId, newChainId } from "../chain/model.js";
import { ReasonerError } from "../errors.js";
import { listed } from "../format.js";
import { offeredAnswer } from "../questions.js";
import type { BranchInput, ThoughtInput } from "../schema.js";
import type { Visit } from "./connection.js";
import type { Engine } from "./engine.js";

const ACTIVE_MS = 10 * 60_000;
/** How many of the latest open chains a restarted server looks through. */
const ADOPTION_WINDOW = 200;
const RECENT_CHAINS = 10;

type Candidate = Pick<Visit, "chainId" | "goal" | "updatedAt">;

const activeAmong = <Item extends Candidate>({ now }: Engine, candidates: Item[]): Item[] =>
  candidates.filter(({ updatedAt }) => now() - updatedAt < ACTIVE_MS);

function named(candidates: Candidate[]): string {
  const names = candidates.map(({ chainId, goal }) => `${chainId} ("${clip(goal, 60)}")`);
  return listed(names, RECENT_CHAINS);
}

/** Never guesses between chains. */
function onlyOne<Item extends Candidate>(candidates: Item[]): Item | undefined {
  if (candidates.length <= 1) return candidates[0];
  throw new ReasonerError(`chainId: several chains fit this call: ${named(candidates)}. Send it again with chainId.`);
}

/** After a restart: the one open chain (whose next number this is, if one is given), if its writer has exited. */
async function adopt(engine: Engine, number?: number): Promise<Candidate | undefined> {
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

const refersBack = (input: ThoughtInput): boolean =>
  Boolean(input.revisesThought ?? input.branchFromThought ?? offeredAnswer(input, false) ?? input.dependsOn?.length);

/** An answer goes to the chain that asked, whatever its number. */
function answeredChain(engine: Engine, visits: Visit[], input: ThoughtInput): Visit | undefined {
  if (offeredAnswer(input, true) === undefined) return undefined;
  const asking = visits.filter(({ hasOpenQuestion }) => hasOpenQuestion);
  const inStep = asking.filter(({ next }) => next.includes(input.thoughtNumber ?? 0));
  const fitting = inStep.length > 0 ? inStep : asking;
  return onlyOne(activeAmong(engine, fitting)) ?? fitting[0];
}

async function numberedChain(engine: Engine, visits: Visit[], input: ThoughtInput, number: number) {
  const open = visits.filter(({ isOpen }) => isOpen);
  const active = activeAmong(engine, open);
  const isNext = ({ next }: Visit) => next.includes(number);
  const inStep = onlyOne(active.filter(isNext));
  if (inStep) return inStep;

  // A fork or a revision may reuse a number, which then says nothing about an idle chain that stopped there.
  const isOutOfStep = input.branchId || input.branchFromThought || input.revisesThought;
  const [latest] = visits;
  const afterConclusion = latest && isNext(latest) ? latest : undefined;
  if (isOutOfStep && !afterConclusion && active.length > 0) {
    return active.find(({ branches }) => branches.includes(input.branchId ?? "")) ?? active[0];
  }
  const known = open.find(isNext) ?? afterConclusion;
  if (known) return known;
  const adopted = engine.connection.opening ? undefined : await adopt(engine, number);
  return adopted ?? active[0] ?? latest;
}

async function continuedChain(engine: Engine, input: ThoughtInput): Promise<Candidate | undefined> {
  const { thoughtNumber } = input;
  const visits = engine.connection.latestFirst();
  const answered = answeredChain(engine, visits, input);
  if (answered || thoughtNumber === 1) return answered;

  const [latest] = visits;
  const unnumbered = latest?.isOpen || refersBack(input) ? latest : undefined;
  const own = thoughtNumber ? await numberedChain(engine, visits, input, thoughtNumber) : unnumbered;
  return own ?? (refersBack(input) ? adopt(engine) : undefined);
}

/** The chain that a thought belongs in: an empty one if it starts a chain, with a notice if that may be a surprise. */
export async function chainForThought(engine: Engine, input: ThoughtInput): Promise<{ chain: Chain; notice?: string }> {
  const { chainId, thoughtNumber = 1 } = input;
  // A client that must fill in every argument makes up an id for a chain that has none yet.
  const isMadeUp = input.thoughtNumber === 1 && !isChainId(chainId ?? "");
  if (chainId && !isMadeUp) return { chain: await engine.chains.load(chainId) };
  if (engine.options.requireChainId && thoughtNumber > 1) {
    throw new ReasonerError(
      `chainId: thought ${thoughtNumber} needs the chainId from your last reply. To start a chain, send thoughtNumber 1.`,
    );
  }

  const continued = await continuedChain(engine, input);
  const chain = continued && (await engine.chains.find(continued.chainId));
  if (chain) return { chain };
  const fresh = new Chain(newChainId());
  if (continued) {
    engine.connection.visits.delete(continued.chainId);
    return { chain: fresh, notice: `Chain ${continued.chainId} was deleted, so this thought starts a new one.` };
  }
  if (input.thoughtNumber === 1 || (thoughtNumber === 1 && !refersBack(input))) return { chain: fresh };
  return { chain: fresh, notice: "This thought starts a new chain. To go on in an earlier one, send its chainId." };
}

export function refuseIfMixed({ options, connection }: Engine): void {
  if (!options.mixedProjects) return;
  const [own] = connection.latestFirst();
  throw new ReasonerError(
    "chainId: no project is known, so this store mixes projects and is read only by chainId" +
      `${own ? ` (your latest is ${own.chainId})` : ""}. Send chainId, or projectPath to give the project its own.`,
  );
}

const isElsewhere = ({ options: { writer } }: Engine, id: string | undefined): boolean =>
  writer !== undefined && id !== undefined && id !== writer.id && writer.isAlive(id);

/** The connection's latest chain, or else the project's, passing over any that another window is writing. */
export async function chainToRead(engine: Engine, chainId: string | undefined): Promise<Chain> {
  if (chainId) return engine.chains.load(chainId);
  const [latest] = engine.connection.latestFirst();
  const own = latest && (await engine.chains.find(latest.chainId));
  if (own) return own;

  refuseIfMixed(engine);
  const latestIn = async (store: ChainStore) => (await listChains(store, { limit: RECENT_CHAINS })).chains;
  const stored = await latestIn(engine.store);
  const chains = stored.length > 0 ? stored : await latestIn(engine.memory);
  const pick = chains.find(({ writer }) => !isElsewhere(engine, writer)) ?? chains[0];
  if (!pick) throw new ReasonerError("This project has no chains yet. Start one with a first thought.");
  if (engine.options.requireChainId) {
    throw new ReasonerError(`chainId: a shared server needs it. The latest chains are ${named(chains)}.`);
  }
  return engine.chains.load(pick.chainId);
}

/** Lets thoughts with no chainId go on in a resumed chain, unless another window is writing it. */
export async function takeUp(engine: Engine, chain: Chain): Promise<void> {
  if (isElsewhere(engine, (await listedChain(engine.memory, chain.id))?.writer)) return;
  if (chain.conclusion) engine.connection.refresh(chain);
  else engine.connection.visit(chain);
}

/** The chain that a switch, a merge or an abandonment changes. */
export async function chainToChange(engine: Engine, { chainId, branchId = "" }: BranchInput): Promise<Chain> {
  if (chainId) return engine.chains.load(chainId);
  const visits = engine.connection.latestFirst();
  const holding = visits.filter(({ isOpen, branches }) => isOpen && branches.includes(branchId));
  const pick = onlyOne(activeAmong(engine, holding)) ?? visits[0] ?? (await adopt(engine));
  if (!pick) throw new ReasonerError("chainId: send the chain's id, as a reply or a resume gave it.");
  return engine.chains.load(pick.chainId);
}
