import type { IndexRules, Terms } from "@x/chain-store";
import { normalize, TERMS_VERSION, terms } from "@x/similarity";
import { attemptOf, type Earlier } from "../chain/attempt.js";
import { type ChainEvent, isDeadEnd, standingChangedBy, type ThoughtEvent } from "../chain/events.js";
import { KIND } from "../chain/label.js";
import { MAIN } from "../chain/model.js";
import { RETRACTION_INDEX, retractionKey } from "../chain/standing.js";
import { attemptsIn } from "../dead-ends/attempts.js";
import { deadEndKeys } from "../dead-ends/keys.js";
import { compact } from "../format.js";
import { accountOf, copyKey } from "./notes.js";
import { DEAD_END_INDEX, passageOf, REMINDER_INDEX, TEXT_INDEX, wholeText } from "./passage.js";

/** What is looked for though it is part of a term: one Chinese character, and the `22.3.1` of `v22.3.1`. */
const PART_OF_TERM = /\p{Script=Han}|(?<!\d)\d+(?:\.\d+)+/gu;

/** The terms that a search finds an event by. A chain's id and a branch's name find where each begins. */
function searchTermsOf(chainId: string, event: ChainEvent, earlier: Earlier): string[] {
  const passage = passageOf(event);
  if (!passage) return [];
  const thought = event.type === "thought" ? event : undefined;
  const parent = earlier.get(thought?.parents?.[0] ?? 0)?.event;
  const texts = [wholeText(passage), ...(thought?.question?.options ?? [])];
  if (earlier.size === 0) texts.push(chainId);
  if (event.type !== "answer" && passage.branch !== (parent?.branch ?? MAIN)) texts.push(passage.branch);
  return [...new Set(texts.flatMap((text) => [...terms(text), ...(normalize(text).match(PART_OF_TERM) ?? [])]))];
}

/** What an event is found by. */
export function termsOf(chainId: string, event: ChainEvent, earlier: Earlier): Terms {
  const attempt = isDeadEnd(event) ? accountOf(event, attemptOf(event, earlier)) : undefined;
  return compact({
    [TEXT_INDEX]: searchTermsOf(chainId, event, earlier),
    [DEAD_END_INDEX]: attempt ? [...deadEndKeys(attemptsIn(attempt)), copyKey(attempt)] : [],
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
