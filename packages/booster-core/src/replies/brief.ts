import { hasSuspects } from "../hypotheses/search.js";
import type { Session } from "../session/session.js";
import { shorten } from "../text.js";
import type { StepResult } from "../types.js";
import { uncertaintyOf } from "./state.js";

/** A search takes many calls, and each reply stays in the caller's context. */
const SEARCH_REPLY_LENGTH = 700;
/** More than this many hypotheses never fit. */
const MOST_SHOWN = 16;
const ECHO_LENGTH = 60;

/** The caller asked for a search, or has begun to answer one that the task's wording suggested. */
export const isSearch = (session: Session): boolean =>
  hasSuspects(session) && (session.search !== undefined || session.observed.some(({ evidence }) => evidence));

/** A step of a search: what to do next, how the last observation was read, and as many hypotheses as fit. */
export function brief({ chosen, candidates, state, stoppedBecause, message, ...status }: StepResult, session: Session) {
  const { rationale, howToVerify, ...proposal } = chosen?.proposal ?? {};
  const last = session.observations.at(-1);
  const replyWith = (most: number, isWhole: boolean) => {
    const { hypotheses, observations, checks, ...figures } = uncertaintyOf(session, most);
    const echo = isWhole && last && { observations: [{ text: shorten(last.text, ECHO_LENGTH) }] };
    return {
      ...status,
      ...(chosen && { chosen: { proposal: { ...proposal, ...(isWhole && howToVerify && { howToVerify }) } } }),
      ...(message && { message }),
      ...(stoppedBecause && { stoppedBecause }),
      state: { uncertainty: { ...(hypotheses?.length && { hypotheses }), ...figures, ...echo } },
    } as StepResult;
  };
  const counts = [...(session.hypotheses.length <= MOST_SHOWN ? [MOST_SHOWN] : []), 2, 0];
  const replies = counts.map((most) => replyWith(most, true));
  return replies.find((reply) => JSON.stringify(reply).length <= SEARCH_REPLY_LENGTH) ?? replyWith(0, false);
}
