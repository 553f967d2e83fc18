import { areOpposites } from "@x/similarity";
import { amountIn, type Clause, clausesOf, isContentWord, isVague } from "./clauses.js";
import type { Action } from "./vocabulary.js";
import type { Word } from "./words.js";

/**
 * What each sign adds to the log-odds that a clause repeats an attempt. Fitted by logistic regression in the recall
 * bench, which prints them, and cross-validates the fit.
 */
export const WEIGHTS = {
  base: -9.9,
  /** The share of the attempt that the clause and the sentences beside it name. */
  covered: 3.5,
  /** The weight of the terms that the two share. */
  shared: 7.8,
  /** What the rest of its sentence adds to that: "patch it *so that it rounds*". */
  sharedFurther: 2.9,
  /** How much of the clause the dead end never mentions. */
  extra: -0.8,
  /** Both name a piece of code that the project has seldom mentioned. */
  sameCode: 0.7,
  /** Each names code that the other lacks. */
  otherCode: -1.2,
  /** The clause lacks the attempt's means. */
  otherMeans: -1.1,
  /** Both give up the same thing: "switch from Yarn to…". */
  sameSource: 4.9,
  /** The same verb, and another word in the place of one that the attempt had: the Kafka *broker*, not its *consumer*. */
  otherObject: -1.9,
  /** The same listed action, on the same kind of thing. */
  sameAction: 3,
  otherAction: -0.7,
  /** How plainly the clause puts a step forward. */
  proposes: 2.4,
  onlyLooks: -5.1,
  /** Each further clause is another chance of a match by accident. */
  crowded: -1.7,
};
export type Signs = Record<keyof typeof WEIGHTS, number>;
export const SIGNS = Object.keys(WEIGHTS) as (keyof Signs)[];

/** A wrong reminder costs more than a missed one. At this, about nine in ten are right in the cross-validation. */
const SURE = 0.3;
/** A match this far behind the best only shares some words with it. */
const RUNNER_UP = 2;

/** The ratio that a separate weight for each mood gave. */
const PROPOSES = { intent: 1, order: 0.75, state: 0, done: 0 };
/** Each term counts for this much of the one before it: a step names its object first and its details later. */
const FADE = 0.75;
/** What an unlisted verb weighs when the other text lacks it, since another verb often says the same. */
const LONE_VERB = 0.3;
/** Sharing more than a term or two says no more, and must not outweigh the other signs. */
const MOST_SHARED = 1.6;
/** Code is rare while no more than two thoughts name it. */
const RARE = 0.8;
/** A thought is crowded from the first number of clauses, and no more so after the second. */
const CROWDED = [4, 16] as const;

/** Clauses weighed of one thought, which bounds the work on a very long one. */
const MOST_PROPOSALS = 40;

const OPPOSED: Partial<Record<Action, Action>> = { increase: "decrease", use: "remove", upgrade: "revert" };

/** From 1 for a term that the project has not used, down towards 0. */
export type Rarity = (key: string) => number;

/** One stem, or one that starts the other: "eager" and "eagerli". */
function isAlike(a: string, b: string): boolean {
  const [short, long] = a.length < b.length ? [a, b] : [b, a];
  return a === b || (short.length >= 5 && long.startsWith(short) && !/[_.]/.test(long));
}

/** "datelib" is the "date library". */
const joins = (whole: string, first?: Word, second?: Word): boolean =>
  !!first &&
  !!second &&
  whole.length > first.key.length + 2 &&
  [first.key, first.written].some((start) => `${start}${second.key}`.startsWith(whole));

/** How much of a word the others hold: all of it, some parts of an identifier, or nothing. */
function shareIn(others: Word[], word: Word, before?: Word, after?: Word): number {
  const isSame = (other: Word, at: number) =>
    isAlike(word.key, other.key) ||
    other.parts.includes(word.key) ||
    joins(word.key, other, others[at + 1]) ||
    joins(other.key, before, word) ||
    joins(other.key, word, after);
  if (others.some(isSame)) return 1;
  return word.parts.filter((part) => others.some(({ key }) => isAlike(part, key))).length / (word.parts.length || 1);
}

function overlap({ terms, verb }: Pick<Clause, "terms" | "verb">, others: Word[], rarity: Rarity) {
  const lacked = new Set<Word>();
  const seen = new Set<string>();
  let [held, missed, early, earlyAll, rank] = [0, 0, 0, 0, 0];
  for (const [at, word] of terms.entries()) {
    if (seen.size === seen.add(word.key).size) continue;
    const share = shareIn(others, word, terms[at - 1], terms[at + 1]);
    const weight = word.weight * rarity(word.key) * (word === verb && share === 0 ? LONE_VERB : 1);
    if (share < 1 && isContentWord(word)) lacked.add(word);
    held += weight * share;
    missed += weight * (1 - share);
    early += FADE ** rank * weight * share;
    earlyAll += FADE ** rank * weight;
    rank += Math.min(1, weight);
  }
  return { held, missed, lacked, covered: early && early / earlyAll };
}

const isDegree = (actions: Action[]) => actions.includes("increase") || actions.includes("decrease");

/** "Set it to 100" goes on from "raise it to 50", and "set it to 5" goes back. */
function actionsBeside(clause: Clause, other: Clause): Action[] {
  if (!isVague(clause.actions) || !isDegree(other.actions) || Number.isNaN(amountIn(clause.terms)))
    return clause.actions;
  const gap = amountIn(clause.terms) - amountIn(other.terms);
  return gap ? [gap > 0 ? "increase" : "decrease"] : other.actions;
}

const opposes = (a: Action[], b: Action[]) => a.some((action) => b.some((other) => OPPOSED[action] === other));
const givesUp = (a: Clause, b: Clause) => overlap({ terms: a.source }, b.terms, () => 1).covered > 0.5;

/** The words of an attempt that the clause has dropped, each with a new word that has the same neighbour. */
function replacements(attempt: Clause, clause: Clause, nearby: Word[]): [Word, Word][] {
  const lacking = (words: Word[], others: Word[]) => words.filter((a) => !others.some((b) => a.key === b.key));
  const come = lacking(clause.terms, attempt.context);
  return lacking(attempt.terms, nearby).flatMap((a) =>
    come.flatMap((b): [Word, Word][] => (a.beside.some((key, side) => key && key === b.beside[side]) ? [[a, b]] : [])),
  );
}

export interface Proposal {
  clause: Clause;
  /** The terms of its sentence and of those beside it. */
  nearby: Word[];
  /** How many clauses its thought has. */
  clauseCount: number;
}

/** A refusal, a report and a reason propose nothing. A statement scores too little unless it names an action. */
const mayPropose = ({ isNegative, mood, opening, actions }: Clause): boolean =>
  !isNegative && mood !== "done" && opening !== "reason" && !(mood === "state" && isVague(actions));

/** The clauses of a thought that could repeat something, likeliest first. */
export function proposalsIn(thought: string): Proposal[] {
  const clauses = clausesOf(thought);
  const prior = ({ mood, onlyLooks }: Clause) =>
    PROPOSES[mood] * WEIGHTS.proposes + (onlyLooks ? WEIGHTS.onlyLooks : 0);
  return [...clauses.entries()]
    .filter(([, clause]) => mayPropose(clause))
    .sort(([, a], [, b]) => prior(b) - prior(a))
    .slice(0, MOST_PROPOSALS)
    .map(([at, clause]) => {
      const sentences = new Set([clauses[at - 1]?.context, clause.context, clauses[at + 1]?.context]);
      return { clause, clauseCount: clauses.length, nearby: [...sentences].flatMap((words) => words ?? []) };
    });
}

/**
 * What speaks for and against a clause being the attempt again. Nothing, if it shares no term, does the opposite, or
 * has another name in the place of one.
 */
export function signsOf(
  { attempt, clause, nearby, clauseCount }: Proposal & { attempt: Clause },
  rarity: Rarity,
): Signs | undefined {
  const { held } = overlap(attempt, clause.terms, rarity);
  if (held === 0) return undefined;
  const [before, now] = [actionsBeside(attempt, clause), actionsBeside(clause, attempt)];
  const isSame = before.some((action) => now.includes(action));
  if (!isSame && (opposes(before, now) || opposes(now, before))) return undefined;
  if (givesUp(attempt, clause) && givesUp(clause, attempt)) return undefined;
  const replaced = replacements(attempt, clause, nearby);
  if (!isSame && replaced.some(([a, b]) => areOpposites(a.written, b.written))) return undefined;

  const tried = overlap(attempt, nearby, rarity);
  const proposed = overlap(clause, attempt.context, rarity);
  const isRenamed = ([a, b]: [Word, Word]) =>
    a.weight > 1 && b.weight > 1 && tried.lacked.has(a) && proposed.lacked.has(b);
  if (replaced.some(isRenamed)) return undefined;
  const lacksBeside = ({ lacked }: typeof tried, at: number) =>
    [...lacked].some((word) => word.at === at && word !== attempt.verb && word !== clause.verb);
  const isModifier = (word: Word) =>
    word !== attempt.verb && word !== clause.verb && (isContentWord(word) || word.roles.includes("look"));
  // A *thread* pool is not a *connection* pool, and a pool's *timeout* is another quantity than the pool.
  const isOtherKind = ([a, b]: [Word, Word]) =>
    replaced.some(([x, y]) => x.at === a.at - 1 && y.at === b.at - 1 && [x, y].every(isModifier)) ||
    (lacksBeside(proposed, b.at + 1) && (lacksBeside(tried, a.at + 1) || isDegree(before)));
  const common = attempt.terms.flatMap((a) =>
    clause.terms.flatMap((b): [Word, Word][] => (a.key === b.key ? [[a, b]] : [])),
  );
  return {
    base: 1,
    covered: tried.covered,
    shared: Math.log1p(Math.min(held, overlap(clause, attempt.terms, rarity).held, MOST_SHARED)),
    sharedFurther: Math.log1p(Math.max(0, Math.min(overlap(attempt, clause.context, rarity).held, MOST_SHARED) - held)),
    extra: Math.log1p(proposed.missed),
    sameCode: +common.some(([, { key, weight }]) => weight > 1 && rarity(key) > RARE),
    otherCode: +[tried, proposed].every(({ lacked }) => [...lacked].some(({ weight }) => weight > 1)),
    otherMeans: +(attempt.means.length > 0 && attempt.means.every((word) => tried.lacked.has(word))),
    sameSource: +(overlap({ terms: clause.source }, attempt.source, rarity).held > 0),
    otherObject: +(
      clause.verb !== undefined &&
      clause.verb.key === attempt.verb?.key &&
      replaced.some(([a, b]) => a.beside[0] === b.beside[0] && !/^\d/.test(a.key))
    ),
    sameAction: +(isSame && !isVague(attempt.actions) && !common.some(isOtherKind)),
    otherAction: +(!isSame && !(isVague(before) && isVague(now))),
    proposes: PROPOSES[clause.mood],
    onlyLooks: +(clause.onlyLooks && !attempt.onlyLooks),
    crowded: Math.log(Math.min(Math.max(clauseCount, CROWDED[0]), CROWDED[1]) / CROWDED[0]),
  };
}

/** A heuristic score: the log-odds that the clause repeats the attempt. */
export const scoreOf = (signs: Signs | undefined, weights: Signs = WEIGHTS): number =>
  signs ? SIGNS.reduce((sum, name) => sum + signs[name] * weights[name], 0) : Number.NEGATIVE_INFINITY;

/** The matches that are worth a reminder, best first. A match scores as its best clause. */
export function bestMatches<Match extends { signs: Signs[] }>(matches: Match[], weights: Signs = WEIGHTS): Match[] {
  const scored = matches.map((match) => ({
    match,
    score: Math.max(...match.signs.map((one) => scoreOf(one, weights))),
  }));
  const least = Math.max(SURE, ...scored.map(({ score }) => score - RUNNER_UP));
  return scored
    .filter(({ score }) => score >= least)
    .sort((a, b) => b.score - a.score)
    .map(({ match }) => match);
}
