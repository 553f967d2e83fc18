import type { IndexRules, Terms } from "@x/chain-store";
import { TERMS_VERSION, terms } from "@x/similarity";
import { attemptOf, type Earlier } from "../chain/attempt.js";
import { type ChainEvent, isDeadEnd, standingChangedBy, type ThoughtEvent } from "../chain/events.js";
import { KIND } from "../chain/label.js";
import { compact } from "../compact.js";
import { attemptsIn } from "../dead-ends/attempts.js";
import { deadEndKeys } from "../dead-ends/keys.js";
import { accountOf } from "./dead-end.js";
import { DEAD_END_INDEX, passageOf, REMINDER_INDEX, RETRACTION_INDEX, TEXT_INDEX, wholeText } from "./passage.js";
import { retractionKey } from "./standing.js";

/** `terms` gives these in pairs, yet one alone can be the word that is searched for. */
const HAN_CHARACTER = /\p{Script=Han}/gu;

const searchable = (text: string): string[] => [...new Set([...terms(text), ...(text.match(HAN_CHARACTER) ?? [])])];

/** What an event is found by. */
export function termsOf(chainId: string, event: ChainEvent, earlier: Earlier): Terms {
  const passage = passageOf(event);
  const attempt = isDeadEnd(event) ? accountOf(event, attemptOf(event, earlier)) : undefined;
  return compact({
    [TEXT_INDEX]: passage ? searchable(wholeText(passage)) : [],
    [DEAD_END_INDEX]: attempt ? deadEndKeys(attemptsIn(attempt.thought, attempt.reason !== undefined)) : [],
    [RETRACTION_INDEX]: standingChangedBy(event).map((deadEnd) => retractionKey(chainId, deadEnd)),
    [REMINDER_INDEX]: (event.type === "thought" && event.recalled?.map((reminder) => reminder.chainId)) || [],
  });
}

/** Raise this whenever `termsOf` gives something else for a reason of its own, so that stored indexes are rebuilt. */
const OWN_VERSION = 4;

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
