import { type Decision, type Finding, HOLDS, refuted, UNCHECKED } from "../claim.js";

/** Nine digits keep trial division under 32,000 steps. */
const INTEGER = String.raw`[1-9]\d{0,2}(?:,\d{3}){1,2}|[1-9]\d{0,8}`;
const PROPERTY = new RegExp(
  String.raw`(?<![\w.,])(${INTEGER})(?:\$|\\\))? is (not )?(?:an? )?(?:(prime|even|odd|perfect square)(?: number)?|` +
    String.raw`(?:evenly )?(divisible by|multiple of|factor of|divisor of) (?:\$|\\\()?(${INTEGER}))\b(?![.,]\d)`,
  "g",
);

/** Finds "91 is prime", "51 is not divisible by 3" and their like. */
export function findIntegerFacts(text: string): Finding[] {
  return [...text.matchAll(PROPERTY)].map(({ 0: claim, 1: subject, 2: denied, 3: property, 4: relation, 5: object, index }) => {
    const [n = 0, m = 0] = [subject, object].map((digits) => Number(digits?.replaceAll(",", "")));
    const [isSo, reason] = examine(n, property ?? relation, m);
    const decision: Decision = n === 1 && property === "prime" ? UNCHECKED : isSo === !denied ? HOLDS : refuted("sentence", reason);
    return { start: index, end: index + claim.length, ...decision };
  });
}

function examine(n: number, property: string | undefined, m: number): [isSo: boolean, reason: string] {
  switch (property) {
    case "prime": {
      let factor = 2;
      while (factor * factor <= n && n % factor !== 0) factor++;
      return factor * factor > n ? [true, `${n} is prime`] : [false, division(n, factor)];
    }
    case "even":
    case "odd":
      return [(n % 2 === 0) === (property === "even"), division(n, 2)];
    case "perfect square": {
      const root = Math.round(Math.sqrt(n));
      return [root * root === n, `${root}² = ${root * root}`];
    }
    case "factor of":
    case "divisor of":
      return [m % n === 0, division(m, n)];
    default:
      return [n % m === 0, division(n, m)];
  }
}

const division = (n: number, by: number): string => `${n} = ${by} × ${Math.floor(n / by)}${n % by ? ` + ${n % by}` : ""}`;
