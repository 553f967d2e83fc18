import type { Candidate, ScoreParts } from "../types.js";

/** The part of the score in which the first candidate is furthest ahead of the second. */
export function widestLead([best, second]: Candidate[]): keyof ScoreParts | undefined {
  const [ahead, behind] = [best?.parts, second?.parts];
  if (!ahead || !behind) return undefined;
  const lead = (part: keyof ScoreParts) => ahead[part] - behind[part];
  return (Object.keys(ahead) as (keyof ScoreParts)[]).sort((a, b) => lead(b) - lead(a))[0];
}
