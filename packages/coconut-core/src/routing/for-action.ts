import type { ChainStore } from "@x/chain-store";
import { listChains, listedChain } from "../chain/label.js";
import type { Chain } from "../chain/model.js";
import type { Engine } from "../engine.js";
import { ReasonerError } from "../errors.js";
import type { BranchInput } from "../schema.js";
import { activeAmong, adopt, named, onlyOne } from "./choice.js";

const RECENT_CHAINS = 10;

export function refuseIfMixed({ options, connection }: Engine): void {
  if (!options.mixedProjects) return;
  const [own] = connection.visits();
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
  const [latest] = engine.connection.visits();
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
  if (chain.conclusion) engine.connection.glance(chain);
  else engine.connection.visit(chain);
}

/** The chain that a switch, a merge or an abandonment changes. */
export async function chainToChange(engine: Engine, { chainId, branchId = "" }: BranchInput): Promise<Chain> {
  if (chainId) return engine.chains.load(chainId);
  const visits = engine.connection.visits();
  const holding = visits.filter(({ isOpen, branches }) => isOpen && branches.includes(branchId));
  const pick = onlyOne(activeAmong(engine, holding)) ?? visits[0] ?? (await adopt(engine));
  if (!pick) throw new ReasonerError("chainId: send the chain's id, as a reply or a resume gave it.");
  return engine.chains.load(pick.chainId);
}
