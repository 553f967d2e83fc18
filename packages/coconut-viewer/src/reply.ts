import type { Recalled, ThoughtReply } from "@x/coconut-core";
import { clip, type DocumentFormat, heading, list, paragraph, quote, renderDocument } from "@x/renderers";

/** The model has just written the thought, so only as much comes back as a person would read in a tool result. */
const ECHO_LIMIT = 1000;

function describe(value: unknown): string {
  if (Array.isArray(value)) return value.map(describe).join(", ");
  if (typeof value !== "object" || value === null) return String(value);
  return Object.entries(value)
    .map(([name, part]) => `${name} ${describe(part)}`)
    .join("; ");
}

/** Fields keep their JSON names, since those are what the model sends back. */
const fields = (values: object): string[] =>
  Object.entries(values).flatMap(([name, value]) => (value === undefined ? [] : `${name}: ${describe(value)}`));

const deadEnds = (field: string, entries: readonly Recalled[] = []): string[] =>
  entries.map(
    ({ id, date, chainId, thoughtNumber, thought }) =>
      `${field} dead end (id ${id}, ${date}, chain ${chainId}, thought ${thoughtNumber}): ${thought}`,
  );

export function renderReply(reply: ThoughtReply, thought: string, format: DocumentFormat): string {
  if (format === "json") return JSON.stringify(reply);
  const { thoughtNumber, totalThoughts, action, message, ...rest } = reply;
  const { options = [], cycle, reflexionPoints, falseClaims = [], recalled, related, savedFiles = [], ...brief } = rest;
  const findings = [
    ...options.map((option) => `option: ${option}`),
    ...fields({ cycle, reflexionPoints }),
    ...falseClaims.map(({ claim, actual }) => `false claim: ${claim} (actual: ${actual})`),
    ...deadEnds("recalled", recalled),
    ...deadEnds("related", related),
    ...savedFiles.map(({ filePath, type }) => [`saved ${type}: `, { code: filePath }]),
  ];
  const document = [heading(3, `Thought ${thoughtNumber}/${totalThoughts}`), quote(clip(thought, ECHO_LIMIT))];
  if (action) document.push(paragraph({ strong: action }, ` ${message ?? ""}`));
  else if (message) document.push(paragraph(message));
  if (findings.length > 0) document.push(list(findings));
  return renderDocument([...document, paragraph(fields(brief).join("; "))], format);
}
