import { LRUCache } from "lru-cache";
import { ancestry } from "../chain/ancestry.js";
import type { ThoughtEvent } from "../chain/events.js";
import { type Chain, type Thought, thoughtAt } from "../chain/model.js";
import { type Cycle, createLoopDetector } from "../cycles/index.js";
import type { ReasonerSettings } from "../schema.js";
import { clip } from "../text.js";

/** The text that all detectors together may hold. */
const CACHE_CHARACTERS = 1_500_000;
/** However long they are, this many branches keep their detectors. */
const LONG_BRANCHES = 4;
/** What an empty detector costs, and each thought in one, counted as characters of text. */
const DETECTOR_OVERHEAD = 5000;
const THOUGHT_OVERHEAD = 100;

/** A detector that has seen the ancestry of the thought `headId`. */
interface Watch {
  detector: ReturnType<typeof createLoopDetector>;
  headId?: number;
  size: number;
}

/** Passing on an answer restates the question, which is no more a loop than a revision is. */
const marksOf = ({ number, isRevision, answer, cycle }: ThoughtEvent) => ({
  number,
  isRevision: isRevision || answer !== undefined,
  cycle,
});

/** Checks a thought against its own ancestry, with one detector for each branch in use. */
export function createLoopWatch(settings: ReasonerSettings): (chain: Chain, event: ThoughtEvent) => Cycle | undefined {
  const watches = new LRUCache<string, Watch>({
    maxSize: CACHE_CHARACTERS,
    sizeCalculation: ({ size }) => Math.min(size, CACHE_CHARACTERS / LONG_BRANCHES),
  });

  /** The thoughts since the watch last looked, unless a merge or a long gap means that it must start again. */
  function unseenBy(watch: Watch, head: Thought | undefined): Thought[] | undefined {
    const unseen: Thought[] = [];
    for (let thought = head; thought?.id !== watch.headId; thought = thought.parents[0]) {
      if (!thought || thought.event.merges || unseen.length === settings.maxHistorySize) return undefined;
      unseen.push(thought);
    }
    return unseen;
  }

  return (chain, event) => {
    const parentId = event.parents?.[0];
    const head = parentId === undefined ? undefined : thoughtAt(chain, parentId);
    const key = `${chain.id}/${event.branch}`;
    const known = watches.get(key);
    const unseen = known && unseenBy(known, head);
    let { detector, size } =
      known && unseen ? known : { detector: createLoopDetector(settings), size: DETECTOR_OVERHEAD };

    for (const { event: earlier } of (unseen ?? [...ancestry(head, settings.maxHistorySize)]).reverse()) {
      detector.add(earlier.text, marksOf(earlier));
      size += earlier.text.length + THOUGHT_OVERHEAD;
    }
    watches.set(key, { detector, size, headId: parentId });
    return detector.check(event.text, marksOf(event));
  };
}

/** A call that keeps being sent is a cycle, whatever a detector makes of its text. */
export function resentCycle({ number, text }: ThoughtEvent, sends: number): Cycle {
  const message =
    `This is the same thought ${sends} times running: "${clip(text, 80)}". It is stored. ` +
    "Take the next step with a new thoughtNumber, conclude, or ask the user.";
  return { kind: "repeat", repeats: [number], similarity: 1, count: sends - 2, message };
}

export const withoutMessage = ({ message: _, ...cycle }: Cycle): Omit<Cycle, "message"> => cycle;
