import type { Reading } from "@x/similarity";
import { validate } from "../errors.js";
import { type ReasonerSettings, reasonerSettings } from "../schema.js";
import { type Cycle, messageFor } from "./cycle.js";
import { createHistory } from "./history.js";
import { findInternal } from "./internal.js";
import { findRepeat } from "./repeat.js";
import { readThought, type SeenThought } from "./seen-thought.js";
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
  const history = createHistory(maxHistorySize);
  const likeness = { algorithm: similarityAlgorithm, threshold: cycleDetectionThreshold };
  let last: { text: string; reading: Reading } | undefined;

  function readingOf(text: string): Reading {
    // `add` nearly always follows `check` with the same text.
    if (last?.text !== text) last = { text, reading: readThought(text) };
    return last.reading;
  }

  function seen(text: string, { number, isRevision = false }: ThoughtOptions, warnings = 0): SeenThought {
    const { keys, form, isShort } = readingOf(text);
    const next = (history.past.at(-1)?.number ?? 0) + 1;
    return { text, keys, form, isShort, number: number ?? next, isRevision, warnings };
  }

  const detector: LoopDetector = {
    check(text, options = {}) {
      const thought = seen(text, options);
      const finding =
        findRepeat(thought, readingOf(text), history, likeness) ??
        findInternal(thought) ??
        findStall(thought, history.past);
      if (!finding) return undefined;
      // One loop shows as several kinds and thoughts, so a warning counts on from the last thought's as well.
      const count = 1 + Math.max(...[...history.past.slice(-1), ...finding.thoughts].map(({ warnings }) => warnings));
      return {
        kind: finding.kind,
        repeats: finding.thoughts.map(({ number }) => number),
        similarity: Math.round(finding.similarity * 100) / 100,
        count,
        message: messageFor(finding, count),
      };
    },
    add(text, options = {}) {
      history.add(seen(text, options, options.cycle?.count));
    },
    observe(text, options) {
      const cycle = detector.check(text, options);
      detector.add(text, { ...options, cycle });
      return cycle;
    },
  };
  return detector;
}
