import { clip } from "@x/similarity";
import { ancestry } from "../chain/ancestry.js";
import { attemptOf } from "../chain/attempt.js";
import type { Failure } from "../chain/events.js";
import { listChains } from "../chain/label.js";
import { type Chain, headOf, staleNumbers, type Thought } from "../chain/model.js";
import { standingFalseClaims } from "../chain/objections.js";
import { goalToTell, noteId, quoteToTell, textToTell } from "../chain/standing.js";
import type { Engine } from "../engine/engine.js";
import { compact, fullest, isoDate } from "../format.js";
import { accountOf, listDeadEnds, listDecisions, wordsOf } from "../memory/notes.js";
import { lineOf } from "../memory/passage.js";

const MAX_CHARACTERS = 2000;
const LATEST_THOUGHTS = 3;
/** More dead ends, or earlier thoughts, than a digest has room for. */
const MOST_LISTED = 40;
/** A digest names three other open chains and three decisions, and its own chain may be among the latest. */
const OTHER_CHAINS = 4;
const WIDTHS = [300, 200, 140, 100];
/** For a chain whose own state is too much for the narrowest of those: ever terser, until it fits. */
const TERSE: [width: number, items: number][] = [
  [80, 8],
  [70, 6],
  [60, 4],
  [50, 2],
  [30, 1],
];
const OWN_ITEMS = 12;

/** What the project's other chains hold, newest first. */
async function surroundings({ memory, options }: Engine, chain: Chain, withOpenChains: boolean) {
  if (options.mixedProjects) return { openChains: [], deadEnds: [], decisions: [] };
  const isOther = ({ chainId }: { chainId: string }) => chainId !== chain.id;
  const [open, { deadEnds }, { decisions }] = await Promise.all([
    withOpenChains ? listChains(memory, { status: "open", limit: OTHER_CHAINS }) : { chains: [] },
    listDeadEnds(memory, { limit: MOST_LISTED }),
    listDecisions(memory, { limit: OTHER_CHAINS }),
  ]);
  return {
    openChains: open.chains.filter(isOther),
    deadEnds: deadEnds.filter(isOther),
    decisions: decisions.filter(isOther).slice(0, LATEST_THOUGHTS),
  };
}

/** Its own dead ends that stand, oldest first. A branch that was abandoned with no reason is one too, but has no id. */
function rejectionsIn(chain: Chain) {
  const rejections: { cause: Failure; eventId?: number; branchId?: string }[] = [];
  for (const { id, event, branch } of chain.thoughts.values()) {
    if (event.deadEnd) rejections.push({ cause: event, eventId: id });
    if (branch.status !== "abandoned" || branch.thoughts[0]?.id !== id) continue;
    const cause: Failure = { type: "abandon", branch: branch.name, proposal: event, reason: branch.reason };
    rejections.push({ cause, eventId: branch.deadEndId, branchId: branch.name });
  }
  return rejections.filter(({ eventId }) => !chain.isRetracted(eventId));
}

/** What an agent that has lost its context needs in order to go on, in under 2,000 characters as JSON. */
export async function digestOf(engine: Engine, chain: Chain, withOpenChains: boolean) {
  const { openChains, deadEnds, decisions } = await surroundings(engine, chain, withOpenChains);

  const thoughts = [...chain.thoughts.values()];
  const head = headOf(chain.current);
  const conclusion = chain.decision;
  const stands = ({ id }: Thought) => !chain.isRetracted(id);
  const rejections = rejectionsIn(chain);
  const rejected = rejections
    .slice(-MOST_LISTED)
    .map(({ cause, ...source }) => ({ ...source, ...accountOf(cause, attemptOf(cause, chain.thoughts)) }));
  const shownElsewhere = new Set([thoughts[0], chain.conclusion, chain.openQuestion]);
  const failed = new Set(rejected.map(({ thought }) => thought));
  const steps = [...ancestry(head, 2 * MOST_LISTED)]
    .filter((step) => stands(step) && !step.revisedBy && !shownElsewhere.has(step))
    .filter(({ event }) => !event.deadEnd && !failed.has(event.text));
  const latest = steps.slice(0, LATEST_THOUGHTS).reverse();
  const earlier = steps.slice(LATEST_THOUGHTS, MOST_LISTED).filter(({ event }) => !event.cycle);
  const openHeads = [...chain.open].flatMap((branch) => (branch === chain.main ? [] : (headOf(branch) ?? [])));
  const answered = thoughts.filter((thought) => thought.answer !== undefined && stands(thought));
  const since = thoughts.findLastIndex(({ event }) => event.concludes) + (chain.conclusion ? 0 : 1);
  const current = thoughts.slice(since).filter((thought) => stands(thought) && thought.branch.status !== "abandoned");
  const problemStatus = current.findLast(({ event }) => event.problemStatus)?.event.problemStatus;
  const stale = staleNumbers(chain.stale);
  const falseClaims = standingFalseClaims(conclusion ?? head);

  /** What room is left goes to these, in this order. */
  const extras = [...rejected.slice(0, -OWN_ITEMS).reverse(), ...deadEnds, ...earlier, ...decisions];

  function build(width: number, items: number, room: number) {
    const short = (text: string) => clip(text, width);
    const few = Math.min(items, LATEST_THOUGHTS);
    const granted = new Set<unknown>([...rejected.slice(-items), ...extras.slice(0, room)]);
    const shown = <Item>(list: Item[]) => list.filter((item) => granted.has(item));
    return compact({
      chainId: chain.id,
      status: chain.status,
      date: isoDate(chain.updatedAt),
      goal: goalToTell(chain, 2 * width),
      thoughts: thoughts.length,
      currentBranch: short(chain.current.name),
      nextThoughtNumber: chain.nextNumber,
      problemStatus: problemStatus && short(problemStatus),
      conclusion: conclusion && textToTell(chain, conclusion, 2 * width),
      /** The finished steps before `latest`, as many as there is room for. */
      earlier: shown(earlier.toReversed()).map(({ event }) => short(event.text)),
      latest: latest.slice(-few).map((thought) => quoteToTell(chain, thought, width)),
      rejected: shown(rejected).map(({ eventId, branchId, thoughtNumber, thought, reason }) =>
        compact({
          id: eventId ? noteId(chain.id, eventId) : undefined,
          branchId: branchId && short(branchId),
          thoughtNumber,
          thought: short(thought),
          reason: reason ? short(reason) : undefined,
        }),
      ),
      moreRejected: rejections.length - shown(rejected).length || undefined,
      openBranches: openHeads
        .slice(-items)
        .map((last) => ({ branchId: short(last.branch.name), ...quoteToTell(chain, last, width) })),
      openQuestion: chain.openQuestion && textToTell(chain, chain.openQuestion, width),
      answers: answered
        .slice(-few)
        .map(({ event, answer }) => ({ question: short(event.text), answer: short(`${answer}`) })),
      stale: stale.slice(0, items),
      falseClaims: falseClaims.slice(-few).map(({ claim, actual }) => ({ claim: short(claim), actual: short(actual) })),
      deadEnds: shown(deadEnds).map((deadEnd) => ({ id: deadEnd.id, thought: lineOf(wordsOf(deadEnd), width) })),
      moreDeadEnds: shown(deadEnds).length < deadEnds.length || undefined,
      decisions: shown(decisions).map(({ id, chainId, goal, conclusion, caveats }) =>
        compact({ id, chainId, goal: clip(goal, width / 2), conclusion: short(conclusion), caveats }),
      ),
      otherOpenChains: openChains.slice(0, few).map(({ chainId, goal }) => ({ chainId, goal: clip(goal, width / 2) })),
    });
  }

  const fits = (digest: object) => JSON.stringify(digest).length < MAX_CHARACTERS;
  return (
    fullest(WIDTHS, extras.length, (width, room) => build(width, OWN_ITEMS, room), fits) ??
    TERSE.map(([width, items]) => build(width, items, 0)).find(fits) ??
    // This fits even if every character needs a six-character escape.
    build(10, 1, 0)
  );
}
