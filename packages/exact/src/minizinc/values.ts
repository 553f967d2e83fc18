/** A range in a set is spelled out up to this length. */
const LONGEST_RANGE = 100;

/** MiniZinc's JSON without its wrappers: an enum's member is its name, and a set is a list. */
function plainValue(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(plainValue);
  if (typeof value !== "object" || value === null) return value;
  const [first, ...others] = Object.keys(value);
  if (others.length === 0 && "e" in value && typeof value.e === "string") return value.e;
  if (others.length === 0 && "set" in value && Array.isArray(value.set)) return value.set.flatMap(membersOf);
  return first === undefined ? value : plainValues(value);
}

export const plainValues = (record: object): Record<string, unknown> =>
  Object.fromEntries(Object.entries(record).map(([name, value]) => [name, plainValue(value)]));

function membersOf(member: unknown): unknown[] {
  if (!Array.isArray(member)) return [plainValue(member)];
  const [low, high] = member;
  const isShort = Number.isInteger(low) && Number.isInteger(high) && high - low < LONGEST_RANGE;
  return isShort ? Array.from({ length: high - low + 1 }, (_, i) => low + i) : [member.map(plainValue).join("..")];
}

/** HiGHS's reals carry noise in their last digits: 2.9999999996 for 3. */
export const withoutNoise = <Value>(value: Value): Value =>
  JSON.parse(JSON.stringify(value, (_, part) => (typeof part === "number" ? Number(part.toFixed(7)) : part)));
