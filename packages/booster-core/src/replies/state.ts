import type { Engine } from "../engine.js";
import { entropy } from "../hypotheses/belief.js";
import { diagnose, rawSamples } from "../model/diagnostics.js";
import type { Session } from "../session/session.js";
import { allHints } from "../steps/hints.js";
import { rounded } from "../text.js";
import type { SessionView, State, Uncertainty } from "../types.js";
import { fit, MAX_REPLY_BYTES, sizeOf } from "./fit.js";

export function stateOf(session: Session): State {
  const { task, steps, createdAt } = session;
  const uncertainty = uncertaintyOf(session);
  return {
    task,
    steps,
    hints: allHints(session),
    createdAt: new Date(createdAt).toISOString(),
    ...(Object.keys(uncertainty).length > 0 && { uncertainty }),
  };
}

function uncertaintyOf({ hypotheses, observations, steps, config }: Session): Uncertainty {
  const checks = steps.flatMap(({ verification }, i) => (verification ? { step: i + 1, ...verification } : []));
  return {
    ...(hypotheses.length > 0 && {
      // Significant digits, so that a long shot is not shown as ruled out.
      hypotheses: hypotheses.map((one) => ({ ...one, prob: Number(one.prob.toPrecision(4)) })),
      entropy: rounded(entropy(hypotheses.map(({ prob }) => prob))),
    }),
    ...(observations.length > 0 && { observations }),
    ...(config.executeVerification && { checks }),
  };
}

export function viewOf(engine: Engine, session: Session): SessionView {
  const { id, config, history, vote } = session;
  const diagnostics = { ...diagnose(engine, session), rawSamples: rawSamples(session) };
  return { id, state: stateOf(session), config, history, diagnostics, ...(vote && { vote }) };
}

/** A view that a client will accept: long texts go first, then the older half of the history, again and again. */
export function fitView(view: SessionView): SessionView {
  let fitted = fit(view);
  for (let kept = view.history.length >> 1; kept > 0 && sizeOf(fitted) > MAX_REPLY_BYTES; kept >>= 1) {
    const note = `history shows the last ${kept} of ${view.history.length} iterations, to fit in a reply.`;
    const diagnostics = { ...view.diagnostics, notes: [...(view.diagnostics.notes ?? []), note] };
    fitted = fit({ ...view, history: view.history.slice(-kept), diagnostics });
  }
  return fitted;
}
