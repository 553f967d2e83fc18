import type { Chain, Thought } from "./model.js";

/** True of a thought itself too. It hops from junction to junction, so the length of a branch costs nothing. */
export function descendsFrom(head: Thought | undefined, ancestor: Thought): boolean {
  const reached = new Set(head ? [head] : []);
  for (const thought of reached) {
    if (thought.id < ancestor.id) continue;
    if (thought.branch === ancestor.branch) return true;
    for (const parent of (thought.junction ?? thought).parents) reached.add(parent);
  }
  return false;
}

/** A thought and its ancestors, newest first. */
export function* ancestry(head: Thought | undefined, limit = Number.POSITIVE_INFINITY): Generator<Thought> {
  const frontier = head ? [head] : [];
  for (let count = 0; count < limit; count++) {
    const newest = frontier.pop();
    if (!newest) return;
    yield newest;
    frontier.push(...newest.parents.filter((parent) => !frontier.includes(parent)));
    frontier.sort((a, b) => a.id - b.id);
  }
}

/** The part of one thought's ancestry that another's lacks, oldest first. */
export function ancestryBeyond(head: Thought | undefined, other: Thought | undefined): Thought[] {
  const reached = new Set(head ? [head] : []);
  const own: Thought[] = [];
  for (const thought of reached) {
    if (descendsFrom(other, thought)) continue;
    own.push(thought);
    for (const parent of thought.parents) reached.add(parent);
  }
  return own.sort((a, b) => a.id - b.id);
}

/** A number means its latest use in the ancestry, or failing that its latest use in any branch. */
export function findByNumber(chain: Chain, head: Thought | undefined, number: number): Thought | undefined {
  const uses = chain.byNumber.get(number) ?? [];
  return uses.length === 1 ? uses[0] : (uses.findLast((use) => descendsFrom(head, use)) ?? uses.at(-1));
}
