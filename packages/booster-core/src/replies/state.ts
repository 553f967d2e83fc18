import { entropy } from "@x/bisect";
import type { Engine } from "../engine.js";
import {
  culpritOf,
  hasSuspects,
  isProbing,
  likeliest,
  replayedSearch,
  type SearchStatus,
  statusOf,
  withoutCulprit,
} from "../hypotheses/search.js";
import { diagnose, rawSamples } from "../model/diagnostics.js";
import { MAX_ITEMS } from "../schema.js";
import type { Session } from "../session/session.js";
import { allHints } from "../steps/hints.js";
import { rounded, shorten } from "../text.js";
import type { Candidate, Proposal, Rejection, Score, StopReason } from "../types.js";
import { fallbackNotice } from "./advice.js";
import { fit, MAX_REPLY_BYTES, sizeOf } from "./fit.js";

export interface RunStatus extends SearchStatus {
  /** Present when fewer steps were applied than asked for, or the last one was final. */
  stoppedBecause?: StopReason;
  /** What to know or do about a stop, a spent budget or a failing model. */
  message?: string;
}

/** A step of a search leaves out all that is optional here, and of `state` has only `uncertainty`. */
export interface StepResult extends RunStatus {
  /** Null, or in a search absent, when no step was applied. */
  chosen?: { proposal: Pick<Proposal, "text" | "source"> & Partial<Proposal>; score?: Score } | null;
  candidates?: Candidate[];
  rejected?: Rejection[];
  state: Partial<State>;
}

export type State = ReturnType<typeof stateOf>;
export type SessionView = ReturnType<typeof viewOf>;

/** Past these, only the likeliest hypotheses are shown. A long list of bare numbers tells the caller nothing. */
const MOST_SHOWN = { numbered: 10, view: 1_000, search: 16 };
/** A search takes many calls, and each reply stays in the caller's context. More than 16 hypotheses never fit. */
const SEARCH_REPLY_LENGTH = 700;
const ECHO_LENGTH = 60;
/** Every search by runs begins with some chance that there is no culprit, which is no news. */
const SHOWN_FROM = 0.25;

/** Significant digits, so that a long shot is not shown as ruled out. */
const significant = (prob: number, digits: number) => Number(prob.toPrecision(digits));

/** A candidate as replies show it. Its parts are for pages. */
export const shown = ({ proposal, score }: Candidate): Candidate => ({ proposal, score });

export function stateOf(session: Session, most = session.search?.count ? MOST_SHOWN.numbered : MAX_ITEMS) {
  const { task, steps, observed, config } = session;
  const checks = steps.flatMap(({ verification }, i) => (verification ? { step: i + 1, ...verification } : []));
  const uncertainty = {
    ...oddsOf(session, most),
    ...(observed.length > 0 && { observations: observed.map(({ observation }) => observation) }),
    ...(config.executeVerification && { checks }),
  };
  const state = { task, steps, hints: allHints(session), createdAt: new Date(session.createdAt).toISOString() };
  return { ...state, ...(Object.keys(uncertainty).length > 0 && { uncertainty }) };
}

function oddsOf({ hypotheses, posterior }: Session, most: number) {
  const { probabilities, noCulprit, rates } = posterior.search.standing;
  const listed = hypotheses.length > most ? likeliest(hypotheses, most) : hypotheses;
  return {
    ...(hypotheses.length > 0 && {
      /** All of them, in order. Where they would not fit: the likeliest, with the number of the others in `omitted`. */
      hypotheses: listed.map((one) => ({ ...one, prob: significant(one.prob, 4) })),
      ...(listed.length < hypotheses.length && { omitted: hypotheses.length - listed.length }),
      /** What is left to learn about the hypotheses, in bits. */
      entropy: rounded(entropy(probabilities)),
    }),
    // How often a bad state fails: as given, or as the runs so far suggest.
    ...(posterior.isFlaky && { failureRate: significant(rates.after, 2) }),
    ...(noCulprit >= SHOWN_FROM && { noCulprit: rounded(noCulprit) }),
  };
}

/** The caller asked for a search, or has begun to answer one that the task's wording suggested. */
export const isSearch = (session: Session): boolean =>
  hasSuspects(session) && (session.search !== undefined || session.observed.some(({ evidence }) => evidence));

/** A step of a search: what to do next, how the last observation was read, and as many hypotheses as fit. */
export function searchReply(status: RunStatus, step: Proposal | undefined, session: Session): StepResult {
  const last = session.observed.at(-1)?.observation;
  const replyWith = (most: number, isWhole: boolean): StepResult => {
    const brief = ({ rationale, howToVerify, ...rest }: Proposal) =>
      isWhole && howToVerify ? { ...rest, howToVerify } : rest;
    const { hypotheses, ...figures } = oddsOf(session, most);
    const echo = isWhole && last && { observations: [{ text: shorten(last.text, ECHO_LENGTH) }] };
    const uncertainty = { ...(hypotheses?.length && { hypotheses }), ...figures, ...echo };
    return { ...status, ...(step && { chosen: { proposal: brief(step) } }), state: { uncertainty } };
  };
  const counts = session.hypotheses.length <= MOST_SHOWN.search ? [MOST_SHOWN.search, 2, 0] : [2, 0];
  const replies = counts.map((most) => replyWith(most, true));
  return replies.find((reply) => JSON.stringify(reply).length <= SEARCH_REPLY_LENGTH) ?? replyWith(0, false);
}

export function viewOf(engine: Engine, session: Session, whole: boolean) {
  const { id, config, vote, solutions, hypotheses } = session;
  const message = isProbing(session) && !culpritOf(session) ? withoutCulprit(session) : fallbackNotice(session);
  const history = session.history.map((one) =>
    whole ? one : { ...one, chosen: shown(one.chosen), candidates: one.candidates.map(shown) },
  );
  const diagnostics = { ...diagnose(engine, session), rawSamples: rawSamples(session) };
  const view = {
    id,
    state: stateOf(session, whole ? Infinity : MOST_SHOWN.view),
    config,
    history,
    diagnostics,
    ...(vote && { vote }),
    ...(solutions && { solutions }),
    ...(message && { message }),
    ...statusOf(session),
    ...(whole && hypotheses.length > 0 && { narrowing: replayedSearch(session) }),
  };
  if (whole) return view;

  // So that a client will accept it, long texts go first, then the older half of the history, again and again.
  let fitted = fit(view);
  for (let kept = history.length >> 1; kept > 0 && sizeOf(fitted) > MAX_REPLY_BYTES; kept >>= 1) {
    const note = `history shows the last ${kept} of ${history.length} iterations, to fit in a reply.`;
    const notes = [...(diagnostics.notes ?? []), note];
    fitted = fit({ ...view, history: history.slice(-kept), diagnostics: { ...diagnostics, notes } });
  }
  return fitted;
}
