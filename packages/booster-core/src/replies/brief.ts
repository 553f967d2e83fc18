import { hasSuspects } from "../hypotheses/search.js";
import type { Session } from "../session/session.js";
import { shorten } from "../text.js";
import type { Proposal, StepResult, Uncertainty } from "../types.js";
import { uncertaintyOf } from "./state.js";

/** A search takes many calls, and each reply stays in the caller's context. */
const SEARCH_REPLY_LENGTH = 700;
/** More than this many hypotheses never fit. */
const MOST_SHOWN = 16;
const ECHO_LENGTH = 60;

/** The caller asked for a search, or has begun to answer one that the task's wording suggested. */
export const isSearch = (session: Session): boolean =>
  hasSuspects(session) && (session.search !== undefined || session.observed.some(({ evidence }) => evidence));

/** A step of a search with every key, and of the bulk only what fits, most useful first. */
export function brief(result: StepResult, session: Session): StepResult {
  const { chosen, state } = result;
  const belief = (most: number): Uncertainty => ({
    ...uncertaintyOf(session, most),
    observations: undefined,
    checks: undefined,
  });
  const last = session.observations.at(-1);
  const lean = {
    uncertainty: {} as Uncertainty,
    observations: undefined as Uncertainty["observations"],
    remarks: { rationale: "", howToVerify: "" } as Partial<Proposal>,
    task: "",
  };
  const replyOf = ({ uncertainty, observations, remarks, task }: typeof lean): StepResult => ({
    ...result,
    chosen: chosen && { ...chosen, proposal: { ...chosen.proposal, ...remarks } },
    candidates: [],
    state: { ...state, task, steps: [], hints: [], uncertainty: { ...uncertainty, observations } },
  });
  const extras: Partial<typeof lean>[] = [
    { uncertainty: belief(0) },
    { uncertainty: belief(2) },
    { observations: last && [{ text: shorten(last.text, ECHO_LENGTH) }] },
    session.hypotheses.length <= MOST_SHOWN ? { uncertainty: belief(MOST_SHOWN) } : {},
    { remarks: { rationale: "" } },
    { remarks: {} },
    { task: shorten(state.task, ECHO_LENGTH) },
  ];
  let kept = lean;
  for (const extra of extras) {
    const fuller = { ...kept, ...extra };
    if (JSON.stringify(replyOf(fuller)).length <= SEARCH_REPLY_LENGTH) kept = fuller;
  }
  return replyOf(kept);
}
