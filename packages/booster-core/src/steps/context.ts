import { type Check, type Claim, checkClaims } from "@x/claims";
import { terms } from "@x/similarity";
import { createNames, type Names } from "../hypotheses/names.js";
import type { Session } from "../session/session.js";
import { type Facts, readFacts } from "../task/facts.js";
import { type Phrases, readPhrases } from "../task/phrases.js";
import { remembering } from "../text.js";
import { type Wording, wordingOf } from "./wording.js";

/** What stays the same through a session, worked out at most once in a tool call. */
export interface Context {
  names: Names;
  taskTerms: Set<string>;
  facts(): Facts;
  phrases(): Phrases;
  wording(text: string): Wording;
  claims(text: string): Claim[];
}

export function createContext({ task, hypotheses, search }: Session, checks: Check[]): Context {
  const names = hypotheses.map(({ name }) => name);
  const numbered = search?.count !== undefined;
  let facts: Facts | undefined;
  let phrases: Phrases | undefined;
  return {
    names: createNames(names, numbered),
    taskTerms: new Set(terms([task, ...(numbered ? [] : names)].join("\n"))),
    facts: () => (facts ??= readFacts(task)),
    phrases: () => (phrases ??= readPhrases(task)),
    wording: remembering(wordingOf),
    claims: remembering((text) => (text ? checkClaims(text, { checks, task }) : [])),
  };
}
