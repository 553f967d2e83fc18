import { type Decision, HOLDS, refuted } from "../claim.js";
import { type Parts, phrasebook } from "../phrasebook.js";

/** Eight digits keep trial division under 5,000 steps. */
const INTEGER = String.raw`[1-9]\d?,\d{3},\d{3}|[1-9]\d{0,2},\d{3}|[1-9]\d{0,7}`;
const PROPERTY = [
  String.raw`(?<![\w.,])(?<subject>${INTEGER})(?: ?(?:\$|\\\)))?(?:, which)? is (?<denied>not )?(?:an? )?`,
  "(?:(?<property>prime|even|odd(?= number)|perfect square)(?: number)?|",
  "(?:evenly )?(?<relation>divisible by|multiple of|factor of|divisor of) ",
  String.raw`(?:\$|\\\( ?)?(?<object>${INTEGER}))\b(?![.,]\d)`,
].join("");

/** Finds "91 is prime", "51 is not divisible by 3" and their like. */
export const findIntegerFacts = phrasebook(/prime|even|odd|perfect|divis|multiple|factor/, [[PROPERTY, decide]]);

function decide({ subject, denied, property, relation, object }: Parts): Decision | undefined {
  const [n = 0, m = 0] = [subject, object].map((digits) => Number(digits?.replaceAll(",", "")));
  // "10 is a factor of 2" speaks of a ratio.
  if (relation === "factor of" && n > m) return undefined;
  const [isSo, reason] = examine(n, property ?? relation, m);
  return isSo === !denied ? HOLDS : refuted("sentence", reason);
}

function examine(n: number, property: string | undefined, m: number): [isSo: boolean, reason: string] {
  switch (property) {
    case "prime": {
      if (n === 1) return [false, "1 is not prime"];
      let factor = 2;
      while (factor * factor <= n && n % factor !== 0) factor += factor === 2 ? 1 : 2;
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

const division = (n: number, by: number): string =>
  `${n} = ${by} × ${Math.floor(n / by)}${n % by ? ` + ${n % by}` : ""}`;
