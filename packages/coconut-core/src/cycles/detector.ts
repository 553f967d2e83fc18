import { type Algorithm, similarity } from "@x/similarity";
import type { Cycle, Finding } from "./cycle.js";
import { repeatedPassage } from "./internal.js";
import { messageFor } from "./messages.js";
import { addsSomething } from "./progress.js";
import { isSubject, normalForm, type Reading, read } from "./reading.js";
import { STALL_WINDOW, stallLength } from "./stall.js";

export interface LoopSettings {
  /** How look-alikes are found. `levenshtein` by default. */
  similarityAlgorithm?: Algorithm;
  /** How alike, from 0 to 1, two thoughts must be for one to repeat the other. 0.8 by default. */
  cycleDetectionThreshold?: number;
  /** How many of the latest thoughts are remembered. 1,000 by default. */
  maxHistorySize?: number;
}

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

interface Entry {
  reading: Reading;
  number: number;
  isRevision: boolean;
  warnings: number;
}

interface Match {
  entry: Entry;
  /** How many thoughts back it lies. */
  distance: number;
  score: number;
}

/** `repeats` names at most this many thoughts, which keeps a reply small however long the loop has run. */
const MAX_LISTED = 10;
/** A longer circle is reported as a run of repeats. */
const MAX_PERIOD = 8;

export function createLoopDetector(settings: LoopSettings = {}): LoopDetector {
  const { similarityAlgorithm = "levenshtein", cycleDetectionThreshold = 0.8, maxHistorySize = 1000 } = settings;
  const history: Entry[] = [];
  let lastRead: Reading | undefined;

  function entryFor(text: string, { number, isRevision = false }: ThoughtOptions): Entry {
    // `add` nearly always follows `check` with the same text.
    if (lastRead?.text !== text) lastRead = read(text);
    return { reading: lastRead, number: number ?? (history.at(-1)?.number ?? 0) + 1, isRevision, warnings: 0 };
  }

  function likeness(a: Reading, b: Reading, cutoff = cycleDetectionThreshold): number {
    const normal = similarity(normalForm(a), normalForm(b), similarityAlgorithm, cutoff);
    return normal === 1
      ? 1
      : Math.max(normal, similarity(a.text, b.text, similarityAlgorithm, Math.max(cutoff, normal)));
  }

  /** How alike the two are, if `later` repeats `earlier`. Asking first what it adds spares nearly every comparison. */
  function repeatScore(later: Entry, earlier: Entry): number | undefined {
    if (later.isRevision && !earlier.isRevision) return undefined;
    if (later.reading.text === earlier.reading.text) return 1;
    if (later.isRevision || addsSomething(later.reading, earlier.reading)) return undefined;
    const score = likeness(later.reading, earlier.reading);
    return score >= cycleDetectionThreshold ? score : undefined;
  }

  /** Newest first. */
  function matchesOf(thought: Entry): Match[] {
    const matches: Match[] = [];
    for (let distance = 1; distance <= history.length && matches.length < MAX_LISTED; distance++) {
      const entry = history[history.length - distance] as Entry;
      const score = repeatScore(thought, entry);
      if (score !== undefined) matches.push({ entry, distance, score });
    }
    return matches;
  }

  function findRepeat(thought: Entry, matches: Match[]): Finding | undefined {
    const [nearest] = matches;
    if (!nearest) return undefined;
    const found = { similarity: Math.max(...matches.map(({ score }) => score)), quote: nearest.entry.reading.text };
    const circle = nearest.distance > 1 ? circleLength(nearest.distance) : 0;
    if (circle > 0) return { ...found, kind: "oscillation", repeats: numbersOf(history.slice(-circle)) };

    // "Run the tests again" after other work is routine once, and a habit only the next time.
    const routine = thought.reading.keys.filter((key) => isSubject(thought.reading.content.get(key))).length < 2;
    if (routine && nearest.distance > 1 && matches.length < 2 && false) return undefined;
    return { ...found, kind: "repeat", repeats: numbersOf(matches.map(({ entry }) => entry).reverse()) };
  }

  /** How many of the latest thoughts form a circle of this period, or 0 if the last one does not also repeat. */
  function circleLength(period: number): number {
    if (period > MAX_PERIOD) return 0;
    let repeated = 0;
    while (period + repeated < MAX_LISTED) {
      const later = history.at(-1 - repeated);
      const earlier = history.at(-1 - repeated - period);
      if (!later || !earlier || repeatScore(later, earlier) === undefined) break;
      repeated++;
    }
    return repeated > 0 ? period + repeated : 0;
  }

  function findStall(thought: Entry): Finding | undefined {
    const recent = [...history.slice(-STALL_WINDOW), thought];
    const length = stallLength(recent.map(({ reading }) => reading));
    const run = recent.slice(recent.length - length);
    const [first] = run;
    if (!first || run.some(({ isRevision }) => isRevision)) return undefined;
    const earlier = run.slice(0, -1);
    const closest = Math.max(...earlier.map(({ reading }) => likeness(thought.reading, reading, 0)));
    return { kind: "stall", repeats: numbersOf(earlier), similarity: closest, quote: first.reading.text };
  }

  function check(text: string, options: ThoughtOptions = {}): Cycle | undefined {
    const thought = entryFor(text, options);
    const matches = matchesOf(thought);
    const finding = findRepeat(thought, matches) ?? findInternal(thought) ?? findStall(thought);
    if (!finding) return undefined;
    const warned = Math.max(history.at(-1)?.warnings ?? 0, ...matches.map(({ entry }) => entry.warnings));
    const count = warned + 1;
    const { kind, repeats } = finding;
    return {
      kind,
      repeats,
      similarity: Math.round(finding.similarity * 100) / 100,
      count,
      message: messageFor(finding, count),
    };
  }

  const add: LoopDetector["add"] = (text, options = {}) => {
    history.push({ ...entryFor(text, options), warnings: options.cycle?.count ?? 0 });
    if (history.length > maxHistorySize) history.shift();
  };

  function observe(text: string, options: ThoughtOptions = {}): Cycle | undefined {
    const cycle = check(text, options);
    add(text, { ...options, cycle });
    return cycle;
  }

  return { check, add, observe };
}

function findInternal({ reading, number }: Entry): Finding | undefined {
  const quote = repeatedPassage(reading.text);
  return quote === undefined ? undefined : { kind: "internal", repeats: [number], similarity: 1, quote };
}

const numbersOf = (entries: Entry[]): number[] => entries.map(({ number }) => number);
