import { similarity } from "@x/similarity";
import { validate } from "../errors.js";
import { type ReasonerSettings, reasonerSettings } from "../schema.js";
import type { Cycle, Likeness, Thought } from "./cycle.js";
import { findInternal } from "./internal.js";
import { messageFor } from "./messages.js";
import { normalForms, type Reading, read } from "./reading.js";
import { findRepeat } from "./repeat.js";
import { findStall } from "./stall.js";

export type LoopSettings = Partial<
  Pick<ReasonerSettings, "similarityAlgorithm" | "cycleDetectionThreshold" | "maxHistorySize">
>;

export interface ThoughtOptions {
  /** What `repeats` calls this thought. One more than the last by default. */
  number?: number;
  /** A revision is meant to be like what it revises. */
  isRevision?: boolean;
}

/** Watches one line of thoughts. */
export interface LoopDetector {
  /** The loop that this thought would be part of. It records nothing. */
  check(text: string, options?: ThoughtOptions): Cycle | undefined;
  /** Records a thought without judging it. `cycle` is what `check` gave, from which later warnings count on. */
  add(text: string, options?: ThoughtOptions & { cycle?: Pick<Cycle, "count"> }): void;
  /** `check`, then `add`. */
  observe(text: string, options?: ThoughtOptions): Cycle | undefined;
}

export function createLoopDetector(settings: LoopSettings = {}): LoopDetector {
  const { similarityAlgorithm, cycleDetectionThreshold, maxHistorySize } = validate(reasonerSettings, settings);
  const history: Thought[] = [];
  let lastRead: Reading | undefined;

  /** The best score on the normal forms and on the text. Each is the next one's cutoff, which makes that one cheap. */
  const likeness: Likeness = (a, b, cutoff) => {
    const others = [...normalForms(b), b.text];
    let best = 0;
    for (const [at, form] of [...normalForms(a), a.text].entries()) {
      best = Math.max(best, similarity(form, others[at] ?? "", similarityAlgorithm, Math.max(best, cutoff)));
    }
    return best;
  };

  function thoughtFrom(text: string, { number, isRevision = false }: ThoughtOptions, warnings = 0): Thought {
    // `add` nearly always follows `check` with the same text.
    if (lastRead?.text !== text) lastRead = read(text);
    return { number: number ?? (history.at(-1)?.number ?? 0) + 1, isRevision, warnings, ...lastRead };
  }

  const detector: LoopDetector = {
    check(text, options = {}) {
      const thought = thoughtFrom(text, options);
      const finding =
        findRepeat(thought, history, { likeness, threshold: cycleDetectionThreshold }) ??
        findInternal(thought) ??
        findStall(thought, history, likeness);
      if (!finding) return undefined;
      // One loop shows as several kinds and thoughts, so a warning counts on from the last thought's as well.
      const count = 1 + Math.max(...[...history.slice(-1), ...finding.thoughts].map(({ warnings }) => warnings));
      return {
        kind: finding.kind,
        repeats: finding.thoughts.map(({ number }) => number),
        similarity: Math.round(finding.similarity * 100) / 100,
        count,
        message: messageFor(finding, count),
      };
    },
    add(text, options = {}) {
      history.push(thoughtFrom(text, options, options.cycle?.count));
      if (history.length > maxHistorySize) history.shift();
    },
    observe(text, options) {
      const cycle = detector.check(text, options);
      detector.add(text, { ...options, cycle });
      return cycle;
    },
  };
  return detector;
}
