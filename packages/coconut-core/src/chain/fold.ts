import { type Entry, StoreError } from "@x/chain-store";
import { ancestryBeyond } from "./ancestry.js";
import { type AbandonEvent, type ChainEvent, isRetraction, type StoredAnswer, type ThoughtEvent } from "./events.js";
import type { Branch, Chain, Thought } from "./model.js";

/** Applies the chain's next entry. It judges nothing: cycles, claims and reminders are taken as they were stored. */
export function apply(chain: Chain, { version, at, data }: Entry): void {
  const event = data as ChainEvent;
  if (!isConcludedAfter(chain, event)) chain.conclusion = undefined;
  switch (event.type) {
    case "thought":
      addThought(chain, event, version, at);
      break;
    case "retry":
      if (chain.last) chain.last.sends++;
      break;
    case "answer":
      addAnswer(chain, event);
      break;
    case "switch":
      moveTo(chain, event.current);
      break;
    case "abandon":
      abandon(chain, event, version);
      break;
    case "retract":
      chain.retracted.add(event.deadEnd);
      break;
    case "restore":
      chain.retracted.delete(event.deadEnd);
      break;
    default:
      throw new StoreError(
        `Chain ${chain.id} holds an event (${version}) that this release does not know. Upgrade it.`,
      );
  }
  chain.version = version;
  chain.updatedAt = at;
  chain.characters += JSON.stringify(event).length;
}

/** A conclusion falls with its branch, and with any later thought but a merge, a dead end or the retraction of one. */
export function isConcludedAfter({ conclusion }: Chain, event: ChainEvent): boolean {
  if (event.type === "thought" && event.concludes) return true;
  if (!conclusion) return false;
  if (event.type === "abandon") return event.branch !== conclusion.branch.name;
  if (event.type !== "thought") return true;
  if (event.revises === conclusion.id) return false;
  return event.merges !== undefined || event.deadEnd === true || isRetraction(event);
}

/** The earlier sends of a thought that is being sent again. */
export const earlierSends = ({ last }: Chain, { number, text, branch }: ThoughtEvent): number =>
  last?.event.number === number && last.event.text === text && last.event.branch === branch ? last.sends : 0;

function addThought(chain: Chain, event: ThoughtEvent, id: number, at: number): void {
  const before = chain.branches.get(event.branch);
  const overrides = before?.status === "abandoned" && !chain.isRetracted(before.deadEndId) ? before.reason : undefined;
  const branch = enter(chain, event.branch);
  const parents = (event.parents ?? []).map((parent) => chain.thoughtAt(parent));
  const [parent, merged] = parents;
  if (!event.merges) chain.sent = { count: chain.sent.count + 1, number: event.number };
  const thought: Thought = {
    id,
    at,
    event,
    branch,
    parents,
    junction: parent?.branch === branch && !merged ? (parent.junction ?? parent) : undefined,
    depth: (parent?.depth ?? 0) + ancestryBeyond(merged, parent).length + 1,
    highest: Math.max(event.number, parent?.highest ?? 0, merged?.highest ?? 0),
    ordinal: chain.sent.count,
    sends: earlierSends(chain, event) + 1,
    overrides,
  };

  const sparesConclusion = event.deadEnd && chain.conclusion && event.revises !== chain.conclusion.id;
  if (event.concludes && !sparesConclusion) chain.conclusion = thought;
  moveTo(chain, branch.name);
  chain.last = thought;
  chain.thoughts.set(id, thought);
  branch.thoughts.push(thought);
  const uses = chain.byNumber.get(event.number);
  if (uses) uses.push(thought);
  else chain.byNumber.set(event.number, [thought]);
  if (event.total) chain.estimate = { first: chain.estimate?.first ?? event.total, latest: event.total };
  for (const { fingerprint } of event.recalled ?? []) chain.reminded.set(fingerprint, id);

  for (const retracted of event.retracts ?? []) chain.retracted.add(retracted);
  if (event.revises) revise(chain, chain.thoughtAt(event.revises), thought);
  notePremises(chain, thought);
  if (chain.newlyStale.length > 0) thought.madeStale = chain.newlyStale;
  if (event.question) chain.openQuestion = thought;
  if (event.answer) addAnswer(chain, event.answer);
  if (event.merges) {
    const { branch: source, reason } = event.merges;
    close(chain, chain.branchAt(source), { status: "merged", reason, mergedInto: branch.name });
  }
}

function enter(chain: Chain, name: string): Branch {
  const branch: Branch = chain.branches.get(name) ?? { name, status: "open", thoughts: [] };
  if (!chain.open.has(branch)) {
    Object.assign(branch, { status: "open", reason: undefined, mergedInto: undefined, deadEndId: undefined });
    chain.branches.set(name, branch);
    chain.open.add(branch);
  }
  return branch;
}

function close(chain: Chain, branch: Branch, how: Omit<Branch, "name" | "thoughts">): void {
  Object.assign(branch, how);
  chain.open.delete(branch);
}

function moveTo(chain: Chain, name: string): void {
  chain.current = chain.branchAt(name);
  chain.last = undefined;
  chain.newlyStale = [];
}

function revise(chain: Chain, revised: Thought, revision: Thought): void {
  revised.revisedBy = revision;
  chain.stale.delete(revised);
  markStale(chain, revised.dependents ?? []);
  if (chain.openQuestion === revised) chain.openQuestion = undefined;
}

function addAnswer(chain: Chain, { to, value }: StoredAnswer): void {
  chain.thoughtAt(to).answer = value;
  if (chain.openQuestion?.id === to) chain.openQuestion = undefined;
}

function abandon(chain: Chain, event: AbandonEvent, id: number): void {
  const branch = chain.branchAt(event.branch);
  close(chain, branch, { status: "abandoned", reason: event.reason, deadEndId: event.reason ? id : undefined });
  moveTo(chain, event.current);
  // The branch's own thoughts go with it, so only those outside it need a second look.
  const outside = branch.thoughts.flatMap(({ dependents = [] }) => dependents.filter((one) => one.branch !== branch));
  markStale(chain, outside);
}

function notePremises(chain: Chain, thought: Thought): void {
  for (const id of thought.event.dependsOn ?? []) {
    // A revision that builds on what it replaces is the cure, not a casualty.
    if (id === thought.event.revises) continue;
    const premise = chain.thoughtAt(id);
    premise.dependents ??= [];
    premise.dependents.push(thought);
    if (premise.revisedBy || chain.stale.has(premise) || premise.branch.status === "abandoned") {
      markStale(chain, [thought]);
    }
  }
}

/** Marks these and all that rests on them. A thought is marked once, so a chain's total work is linear. */
function markStale(chain: Chain, thoughts: Thought[]): void {
  const reached = new Set(thoughts);
  for (const thought of reached) {
    if (thought.revisedBy || chain.stale.has(thought)) continue;
    chain.stale.add(thought);
    chain.newlyStale.push(thought);
    for (const dependent of thought.dependents ?? []) reached.add(dependent);
  }
}
