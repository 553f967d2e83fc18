export interface ParsedStep {
  text: string;
  rationale?: string;
  howToVerify?: string;
  verification?: { outcomes: Outcome[]; cost?: number };
}

interface Outcome {
  label: string;
  prob?: number;
}

/** The names that models give each field, in order of preference, without case or punctuation. */
const FIELD_NAMES = {
  text: ["text", "step", "nextstep", "action", "proposal", "candidate", "description", "title", "content"],
  rationale: ["rationale", "reason", "reasoning", "why", "explanation"],
  howToVerify: ["howtoverify", "verify", "verification"],
  outcomes: ["outcomes", "expectedoutcomes"],
  cost: ["cost"],
  finalAnswer: ["finalanswer", "answer"],
};
type Field = keyof typeof FIELD_NAMES;

const plainName = (name: string) => name.toLowerCase().replace(/[^a-z]/g, "");

export function fieldNamed(name: string): Field | undefined {
  const plain = plainName(name);
  return (Object.keys(FIELD_NAMES) as Field[]).find((field) => FIELD_NAMES[field].includes(plain));
}

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** Reads a step from whatever a model wrote for one. A field of the wrong type is left out, and the step is kept. */
export function toStep(item: unknown): ParsedStep | undefined {
  const record = isRecord(item) ? item : { text: item };
  const fields = { ...record, ...(isRecord(record.verification) && record.verification) };
  const values = (from: object, field: Field): unknown[] =>
    FIELD_NAMES[field].flatMap(
      (name) =>
        Object.entries(from)
          .find(([key]) => plainName(key) === name)
          ?.slice(1) ?? [],
    );
  const words = (field: Field) => values(record, field).map(toWords).find(Boolean);

  const answer = values(record, "finalAnswer").find((value) => typeof value === "number" || toWords(value));
  const text = words("text") ?? (answer === undefined ? undefined : `Final answer: ${answer}`);
  if (!text) return undefined;
  const rationale = words("rationale");
  const howToVerify = words("howToVerify");
  const outcomes = toOutcomes(values(fields, "outcomes")[0]);
  const cost = toNumber(values(fields, "cost")[0]);
  return {
    text,
    ...(rationale && { rationale }),
    ...(howToVerify && { howToVerify }),
    ...(outcomes.length > 0 && { verification: { outcomes, ...(cost > 0 && { cost }) } }),
  };
}

/** A bare number is a step's position, and "..." is the prompt's template echoed back. */
function toWords(value: unknown): string | undefined {
  if (typeof value !== "string" || !/[\p{L}=<>]/u.test(value)) return undefined;
  return value.replace(/\s+/g, " ").trim();
}

function toNumber(value: unknown): number {
  const number = typeof value === "string" ? Number.parseFloat(value) / (value.endsWith("%") ? 100 : 1) : value;
  return typeof number === "number" && Number.isFinite(number) ? number : Number.NaN;
}

function toOutcomes(value: unknown): Outcome[] {
  let items: unknown[] = [];
  if (Array.isArray(value)) items = value;
  else if (typeof value === "string") items = value.split(/[;,|]/);
  else if (isRecord(value)) items = Object.entries(value).map(([label, prob]) => ({ label, prob }));

  return items.flatMap((item) => {
    const outcome = isRecord(item) ? item : { label: item };
    const name = outcome.label ?? outcome.outcome ?? outcome.name;
    const label = typeof name === "object" ? "" : String(name ?? "").trim();
    const prob = toNumber(outcome.prob ?? outcome.probability ?? outcome.p);
    return label ? { label, ...(prob >= 0 && prob <= 1 && { prob }) } : [];
  });
}
