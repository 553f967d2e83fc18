import type { Terms } from "@x/chain-store";
import { terms } from "@x/similarity";
import type { ChainEvent, Excerpt } from "../chain/events.js";
import { compact } from "../compact.js";
import { deadEndKeys } from "../dead-ends/index.js";

// The names are part of format 1.
export const TEXT_INDEX = "text";
export const DEAD_END_INDEX = "deadEnds";
export const RETRACTION_INDEX = "retractions";

/** `terms` gives these in pairs, yet one alone can be the word that is searched for. */
const HAN_CHARACTER = /\p{Script=Han}/gu;

/** What an event says, as search and recall see it. */
export interface Passage extends Excerpt {
  branch: string;
  /** A branch's reason for being abandoned, or the person's answer. */
  outcome?: string;
  isDeadEnd: boolean;
}

export function passageOf(event: ChainEvent): Passage | undefined {
  switch (event.type) {
    case "thought": {
      const { number, text, branch, answer, deadEnd } = event;
      return { number, text, branch, outcome: answer && `Answer: ${answer.value}`, isDeadEnd: deadEnd === true };
    }
    case "answer":
      return { ...event.question, branch: event.branch, outcome: `Answer: ${event.value}`, isDeadEnd: false };
    case "abandon":
      if (!event.reason) return undefined;
      return { ...event.proposal, branch: event.branch, outcome: `Abandoned: ${event.reason}`, isDeadEnd: true };
    default:
      return undefined;
  }
}

export const wholeText = ({ text, outcome }: Passage): string => (outcome ? `${text}\n${outcome}` : text);

export const retractionKey = (chainId: string, id: number): string => `${chainId}${id}`;

export function termsOf(chainId: string, event: ChainEvent): Terms {
  const passage = passageOf(event);
  if (!passage) return {};
  const text = wholeText(passage);
  const retracted = event.type === "thought" ? (event.retracts ?? []) : [];
  return compact({
    [TEXT_INDEX]: [...new Set([...terms(text), ...(text.match(HAN_CHARACTER) ?? [])])],
    [DEAD_END_INDEX]: passage.isDeadEnd ? deadEndKeys(text) : [],
    [RETRACTION_INDEX]: retracted.map((id) => retractionKey(chainId, id)),
  });
}
