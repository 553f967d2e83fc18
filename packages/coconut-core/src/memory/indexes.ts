import type { IndexRules, Terms } from "@x/chain-store";
import { TERMS_VERSION } from "@x/similarity";
import { attemptOf, type Earlier } from "../chain/attempt.js";
import { type ChainEvent, isDeadEnd, standingChangedBy, type ThoughtEvent } from "../chain/events.js";
import { KIND } from "../chain/label.js";
import { RETRACTION_INDEX, retractionKey } from "../chain/standing.js";
import { compact } from "../compact.js";
import { attemptsIn } from "../dead-ends/attempts.js";
import { deadEndKeys } from "../dead-ends/keys.js";
import { accountOf, copyKey } from "./dead-end.js";
import { DEAD_END_INDEX, REMINDER_INDEX, TEXT_INDEX } from "./passage.js";
import { searchTermsOf } from "./search.js";

/** What an event is found by. */
export function termsOf(chainId: string, event: ChainEvent, earlier: Earlier): Terms {
  const attempt = isDeadEnd(event) ? accountOf(event, attemptOf(event, earlier)) : undefined;
  return compact({
    [TEXT_INDEX]: searchTermsOf(chainId, event, earlier),
    [DEAD_END_INDEX]: attempt
      ? [...deadEndKeys(attemptsIn(attempt.thought, attempt.reason !== undefined)), copyKey(attempt)]
      : [],
    [RETRACTION_INDEX]: standingChangedBy(event).map((deadEnd) => retractionKey(chainId, deadEnd)),
    [REMINDER_INDEX]: (event.type === "thought" && event.recalled?.map((reminder) => reminder.chainId)) || [],
  });
}

/** Raise this whenever `termsOf` gives something else for a reason of its own, so that stored indexes are rebuilt. */
const OWN_VERSION = 5;

export const INDEX_RULES: IndexRules = {
  kind: KIND,
  version: TERMS_VERSION + OWN_VERSION,
  termsOf(chainId) {
    const earlier = new Map<number, { event: ThoughtEvent }>();
    return ({ version, data }) => {
      const event = data as ChainEvent;
      const found = termsOf(chainId, event, earlier);
      if (event.type === "thought") earlier.set(version, { event });
      return found;
    };
  },
};
