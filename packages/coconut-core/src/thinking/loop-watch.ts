import { clip } from "@x/similarity";
import { ancestry, ancestryBeyond, descendsFrom } from "../chain/ancestry.js";
import type { ThoughtEvent } from "../chain/events.js";
import { earlierSends } from "../chain/fold.js";
import type { Chain, Thought } from "../chain/model.js";
import { type Cycle, createLoopDetector, type LoopDetector } from "../cycles/index.js";
import type { Engine } from "../engine/engine.js";
import { createChainCache } from "../engine/repository.js";

/** The second send is a retry. */
const SENDS_IN_A_CYCLE = 3;
/** Lines of thought that one chain can switch between without a detector being rebuilt. */
const WATCHES_PER_CHAIN = 3;
/** The heap that a detector takes for a thought, measured on worked maths solutions and on varied Han characters. */
const bytesFor = (text: string) => 900 + text.length * (/[\u3040-\ud7af]/.test(text) ? 55 : 5);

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
export function createLoopWatch({ settings, options, connection }: Engine) {
  const { maxHistorySize } = settings;
  const cache = createChainCache<Watch[]>(options, (watches) => watches.reduce((sum, { size }) => sum + size, 0));

  function detectorAt(chain: Chain, head: Thought): LoopDetector {
    const watches = cache.get(chain.id) ?? [];
    const known = watches.find(({ headId }) => {
      const seen = chain.thoughts.get(headId);
      return seen && head.depth - seen.depth <= maxHistorySize && descendsFrom(head, seen);
    });
    const unseen = known
      ? ancestryBeyond(head, chain.thoughtAt(known.headId))
      : [...ancestry(head, maxHistorySize)].reverse();

    const detector = known?.detector ?? createLoopDetector(settings);
    let size = known?.size ?? 0;
    for (const { event } of unseen) {
      detector.add(event.text, marksOf(event));
      size += bytesFor(event.text);
    }
    const others = watches.filter((watch) => watch !== known);
    cache.set(chain.id, [{ detector, headId: head.id, size }, ...others].slice(0, WATCHES_PER_CHAIN));
    return detector;
  }

  function detect(chain: Chain, event: ThoughtEvent): Cycle | undefined {
    const parent = event.parents?.[0] && chain.thoughtAt(event.parents[0]);
    // The last thought, sent again to say that it failed, is news.
    if (parent && event.deadEnd && !parent.event.deadEnd && parent.event.text === event.text) return undefined;
    const detector = parent ? detectorAt(chain, parent) : createLoopDetector(settings);
    return detector.check(event.text, marksOf(event));
  }

  /** A call that keeps being sent is a cycle, whatever a detector makes of its text. */
  function resent(chain: Chain, event: ThoughtEvent): Cycle | undefined {
    const sends = 1 + (chain.version === 0 ? connection.timesOpened(event.text) : earlierSends(chain, event));
    if (sends < SENDS_IN_A_CYCLE) return undefined;
    const message =
      `This is the same thought ${sends} times running: "${clip(event.text, 80)}". It is stored. ` +
      "Take the next step with a new thoughtNumber, conclude, or ask the user.";
    return { kind: "repeat", repeats: [event.number], similarity: 1, count: sends - 2, message };
  }

  return (chain: Chain, event: ThoughtEvent) => detect(chain, event) ?? resent(chain, event);
}
