// Reads JSON that a host or a user wrote, in which nothing can be relied on.
export type Fields = Record<string, unknown>;

export const text = (value: unknown): string => (typeof value === "string" ? value : "");

export const isTable = (value: unknown): value is Fields =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export const fieldsOf = (value: unknown): Fields => (isTable(value) ? value : {});

export const itemsOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

/** The fields of a JSON text, and none if it is torn or no JSON. */
export function fieldsIn(json: unknown): Fields {
  try {
    return fieldsOf(JSON.parse(text(json)));
  } catch {
    return {};
  }
}
