import { type Chain, emptyChain, isChainId, newChainId } from "../chain/model.js";
import type { Visit } from "../connection.js";
import type { Engine } from "../engine.js";
import { ReasonerError } from "../errors.js";
import { offeredAnswer } from "../questions/exchange.js";
import type { ThoughtInput } from "../schema.js";
import { activeAmong, adopt, type Candidate, onlyOne } from "./choice.js";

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
  const adopted = engine.connection.hasOpened() ? undefined : await adopt(engine, number);
  return adopted ?? active[0] ?? latest;
}

async function continuedChain(engine: Engine, input: ThoughtInput): Promise<Candidate | undefined> {
  const { thoughtNumber } = input;
  const visits = engine.connection.visits();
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
  const fresh = emptyChain(newChainId());
  if (continued) {
    engine.connection.drop(continued.chainId);
    return { chain: fresh, notice: `Chain ${continued.chainId} was deleted, so this thought starts a new one.` };
  }
  if (input.thoughtNumber === 1 || (thoughtNumber === 1 && !refersBack(input))) return { chain: fresh };
  return { chain: fresh, notice: "This thought starts a new chain. To go on in an earlier one, send its chainId." };
}
