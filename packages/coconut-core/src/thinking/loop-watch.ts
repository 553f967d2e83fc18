import { LRUCache } from "lru-cache";
import { ancestry, ancestryBeyond, descendsFrom } from "../chain/ancestry.js";
import type { ThoughtEvent } from "../chain/events.js";
import { type Chain, type Thought, thoughtAt } from "../chain/model.js";
import { type Cycle, createLoopDetector, type LoopDetector } from "../cycles/index.js";
import type { ReasonerSettings } from "../schema.js";
import { clip } from "../text.js";

/** The text that all detectors together may hold: about 15 MB of heap, on worked maths solutions. */
const CACHE_CHARACTERS = 1_500_000;
/** However long they are, this many chains keep their detectors. */
const LONG_CHAINS = 4;
/** Lines of thought that one chain can switch between without a detector being rebuilt. */
const WATCHES_PER_CHAIN = 3;
/** What a thought costs a detector besides its text, counted as characters. */
const THOUGHT_OVERHEAD = 100;

/** A detector that has seen the ancestry of one thought. It holds an id, so that it keeps no chain in memory. */
interface Watch {
  detector: LoopDetector;
  headId: number;
  size: number;
}

/** Passing on an answer restates the question, which is no more a loop than a revision is. */
const marksOf = ({ number, isRevision, answer, cycle }: ThoughtEvent) => ({
  number,
  isRevision: isRevision || answer !== undefined,
  cycle,
});

/** Checks a thought against its own ancestry. A detector follows the caller into a fork and back through a merge. */
export function createLoopWatch(settings: ReasonerSettings): (chain: Chain, event: ThoughtEvent) => Cycle | undefined {
  const { maxHistorySize } = settings;
  const cache = new LRUCache<string, Watch[]>({
    maxSize: CACHE_CHARACTERS,
    sizeCalculation: (watches) =>
      Math.min(
        CACHE_CHARACTERS / LONG_CHAINS,
        watches.reduce((sum, { size }) => sum + size, 0),
      ),
  });

  function detectorAt(chain: Chain, head: Thought): LoopDetector {
    const watches = cache.get(chain.id) ?? [];
    const known = watches.find(({ headId }) => {
      const seen = chain.thoughts.get(headId);
      return seen && head.depth - seen.depth <= maxHistorySize && descendsFrom(head, seen);
    });
    const unseen = known
      ? ancestryBeyond(head, thoughtAt(chain, known.headId))
      : [...ancestry(head, maxHistorySize)].reverse();

    const detector = known?.detector ?? createLoopDetector(settings);
    let size = known?.size ?? 0;
    for (const { event } of unseen) {
      detector.add(event.text, marksOf(event));
      size += event.text.length + THOUGHT_OVERHEAD;
    }
    const others = watches.filter((watch) => watch !== known);
    cache.set(chain.id, [{ detector, headId: head.id, size }, ...others].slice(0, WATCHES_PER_CHAIN));
    return detector;
  }

  return (chain, event) => {
    const parent = event.parents?.[0];
    const detector = parent ? detectorAt(chain, thoughtAt(chain, parent)) : createLoopDetector(settings);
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
