import { clip } from "@x/similarity";
import type { ChainEvent } from "../chain/events.js";

// The names are part of the stored format.
export const TEXT_INDEX = "text";
export const DEAD_END_INDEX = "deadEnds";
/** A thought that was reminded of a dead end, under the id of that dead end's chain. */
export const REMINDER_INDEX = "reminders";

export const QUOTE_WIDTH = 240;

interface Words {
  text: string;
  /** A branch's reason for being abandoned, the person's answer, or the problem's status. */
  outcome?: string;
}

/** What an event says, as search sees it. */
export function passageOf(event: ChainEvent): (Words & { number: number; branch: string }) | undefined {
  if (event.type === "thought") {
    const { number, text, branch, answer, problemStatus } = event;
    const notes = [answer && `Answer: ${answer.value}`, problemStatus && `Status: ${problemStatus}`];
    return { number, text, branch, outcome: notes.filter(Boolean).join(" ") || undefined };
  }
  if (event.type === "answer") return { ...event.question, branch: event.branch, outcome: `Answer: ${event.value}` };
  if (event.type !== "abandon" || !event.reason) return undefined;
  return { ...event.proposal, branch: event.branch, outcome: `Abandoned: ${event.reason}` };
}

export const wholeText = ({ text, outcome }: Words): string => (outcome ? `${text}\n${outcome}` : text);

/** One line. The outcome gets half of it, and whatever the text leaves. */
export function lineOf({ text, outcome }: Words, width = QUOTE_WIDTH): string {
  const ending = outcome ? ` — ${clip(outcome, Math.max(Math.floor(width / 2), width - text.length - 3))}` : "";
  return clip(text, width - ending.length) + ending;
}
