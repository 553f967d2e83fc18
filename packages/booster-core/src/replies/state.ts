import { entropy } from "@x/bisect";
import type { Engine } from "../engine.js";
import { withoutCulprit } from "../heuristics/probe.js";
import { culpritOf, isProbing, likeliest, statusOf } from "../hypotheses/search.js";
import { diagnose, rawSamples } from "../model/diagnostics.js";
import { MAX_ITEMS } from "../schema.js";
import type { Session } from "../session/session.js";
import { allHints } from "../steps/hints.js";
import { rounded } from "../text.js";
import type { Candidate, SessionView, State, Uncertainty } from "../types.js";
import { fallbackNotice } from "./advice.js";
import { fit, MAX_REPLY_BYTES, sizeOf } from "./fit.js";
import { replayedSearch } from "./narrowing.js";

/** Past these, only the likeliest hypotheses are shown. A long list of bare numbers tells the caller nothing. */
const MOST_SHOWN = { numbered: 10, view: 1_000 };

/** Every search by runs begins with some chance that there is no culprit, which is no news. */
const SHOWN_FROM = 0.25;

/** Significant digits, so that a long shot is not shown as ruled out. */
const significant = (prob: number, digits: number) => Number(prob.toPrecision(digits));

/** A candidate as replies show it. Its parts are for pages. */
export const shown = ({ proposal, score }: Candidate): Candidate => ({ proposal, score });

export function stateOf(session: Session, most = session.search?.count ? MOST_SHOWN.numbered : MAX_ITEMS): State {
  const { task, steps, createdAt } = session;
  const uncertainty = uncertaintyOf(session, most);
  return {
    task,
    steps,
    hints: allHints(session),
    createdAt: new Date(createdAt).toISOString(),
    ...(Object.keys(uncertainty).length > 0 && { uncertainty }),
  };
}

export function uncertaintyOf(session: Session, most: number): Uncertainty {
  const { hypotheses, observations, steps, config, posterior } = session;
  const { probabilities, noCulprit, rates } = posterior.search.standing;
  const checks = steps.flatMap(({ verification }, i) => (verification ? { step: i + 1, ...verification } : []));
  const listed = hypotheses.length > most ? likeliest(hypotheses, most) : hypotheses;
  return {
    ...(hypotheses.length > 0 && {
      hypotheses: listed.map((one) => ({ ...one, prob: significant(one.prob, 4) })),
      ...(listed.length < hypotheses.length && { omitted: hypotheses.length - listed.length }),
      entropy: rounded(entropy(probabilities)),
    }),
    ...(posterior.isFlaky && { failureRate: significant(rates.after, 2) }),
    ...(noCulprit >= SHOWN_FROM && { noCulprit: rounded(noCulprit) }),
    ...(observations.length > 0 && { observations }),
    ...(config.executeVerification && { checks }),
  };
}

export function viewOf(engine: Engine, session: Session, whole: boolean): SessionView {
  const { id, config, history, vote, solutions, hypotheses } = session;
  const diagnostics = { ...diagnose(engine, session), rawSamples: rawSamples(session) };
  const state = stateOf(session, whole ? Infinity : MOST_SHOWN.view);
  const message = isProbing(session) && !culpritOf(session) ? withoutCulprit(session) : fallbackNotice(session);
  const outcome = { ...(vote && { vote }), ...(solutions && { solutions }), ...(message && { message }) };
  const view = { id, state, config, history, diagnostics, ...outcome, ...statusOf(session) };
  if (whole) return { ...view, ...(hypotheses.length > 0 && { narrowing: replayedSearch(session) }) };
  return fitView({
    ...view,
    history: history.map((one) => ({ ...one, chosen: shown(one.chosen), candidates: one.candidates.map(shown) })),
  });
}

/** A view that a client will accept: long texts go first, then the older half of the history, again and again. */
function fitView(view: SessionView): SessionView {
  let fitted = fit(view);
  for (let kept = view.history.length >> 1; kept > 0 && sizeOf(fitted) > MAX_REPLY_BYTES; kept >>= 1) {
    const note = `history shows the last ${kept} of ${view.history.length} iterations, to fit in a reply.`;
    const diagnostics = { ...view.diagnostics, notes: [...(view.diagnostics.notes ?? []), note] };
    fitted = fit({ ...view, history: view.history.slice(-kept), diagnostics });
  }
  return fitted;
}
