import type { Check } from "@x/claims";
import { terms } from "@x/similarity";
import { createNames, type Names } from "../hypotheses/names.js";
import type { Session } from "../session/session.js";
import { type Facts, readFacts } from "../task/facts.js";
import { type Wording, wordingOf } from "./wording.js";

/** What stays the same through a session, worked out at most once in a tool call. */
export interface Context {
  checks: Check[];
  names: Names;
  taskTerms: Set<string>;
  facts(): Facts;
  wording(text: string): Wording;
}

export function createContext({ task, hypotheses }: Session, checks: Check[]): Context {
  const names = hypotheses.map(({ name }) => name);
  const wordings = new Map<string, Wording>();
  let facts: Facts | undefined;
  return {
    checks,
    names: createNames(names),
    taskTerms: new Set(terms([task, ...names].join("\n"))),
    facts: () => (facts ??= readFacts(task)),
    wording(text) {
      const wording = wordings.get(text) ?? wordingOf(text);
      wordings.set(text, wording);
      return wording;
    },
  };
}
