import { clip } from "@x/similarity";
import type { CycleKind, Finding } from "./cycle.js";

const QUOTE_LENGTH = 80;
/** From this warning on, advice has not worked and the model is told to stop. */
const FINAL_WARNING = 3;

const WAYS_OUT: Record<CycleKind, string> = {
  repeat: "Act on it, test it, or try something different.",
  oscillation: "Name the evidence that would decide between them and get it, or pick one and keep to it.",
  stall: "Run a check that could change the answer, or accept it and move on.",
  internal: "Say it once and take the next step.",
};

export function messageFor(finding: Finding, count: number): string {
  const what = describe(finding);
  if (count === 1) return `${what} ${WAYS_OUT[finding.kind]}`;
  if (count < FINAL_WARNING) return `Second warning. ${what} Change course now. ${WAYS_OUT[finding.kind]}`;
  return `Stop: warning ${count}. ${what} Conclude with what you have, or ask the person how to go on.`;
}

function describe({ kind, thoughts, quote }: Finding): string {
  const distinct = [...new Set(thoughts.map(({ number }) => number))];
  const numbers = `thought${distinct.length > 1 ? "s" : ""} ${distinct.join(", ")}`;
  const said = `"${clip(quote, QUOTE_LENGTH).replace(/[.。]$/, "")}".`;
  switch (kind) {
    case "repeat":
      return `This adds nothing to ${numbers}: ${said}`;
    case "oscillation":
      return `You are going round in a circle (${numbers}) and are back at ${said}`;
    case "stall":
      return `You have stalled: nothing new here or in ${numbers}, starting with ${said}`;
    case "internal":
      return `This thought says the same thing over and over: ${said}`;
  }
}
