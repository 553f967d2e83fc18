import { seededRandom } from "../benchmark.js";

const CHANGES = [
  ["raise", "Raising"],
  ["lower", "Lowering"],
  ["disable", "Disabling"],
  ["enable", "Enabling"],
  ["remove", "Removing"],
  ["upgrade", "Upgrading"],
  ["restart", "Restarting"],
  ["split", "Splitting"],
] as const;
const PARTS = "pool cache timeout queue index worker buffer lock proxy scheduler parser replica".split(" ");
const SYLLABLES = "ba ke di mo ru sa te li no pu ga fe vi zo hu ra ne ki to lu".split(" ");
const VOCABULARY = 20_000;
const COMPONENTS = 2_000;

/** A made-up word for each rank. Rank 1 is the commonest. */
export const word = (rank: number): string =>
  `${[...rank.toString(20).padStart(3, "0")].map((digit) => SYLLABLES[Number.parseInt(digit, 20)]).join("")}x`;

/** Debugging notes of about 300 characters, whose words follow Zipf's law. */
export function thoughtWriter(seed: number) {
  const random = seededRandom(seed);
  const pick = <Item>(items: readonly Item[]) => items[Math.floor(random() * items.length)] as Item;
  const words = (count: number) =>
    Array.from({ length: count }, () => word(Math.floor(VOCABULARY ** random()))).join(" ");
  const observation = () =>
    `The ${words(2)} ${pick(PARTS)} shows ${words(3)} in the ${words(2)} log, after ${words(2)}.`;
  const notes = (count: number) => Array.from({ length: count }, observation).join(" ");

  /** One change, as a failure that is reported and as a step that is proposed. */
  function attempt() {
    const [verb, gerund] = pick(CHANGES);
    const target = `the ${word(Math.floor(random() * COMPONENTS))} ${pick(PARTS)}`;
    return {
      failure: `${gerund} ${target} did not help. ${notes(2)}`,
      proposal: `${notes(2)} Let's ${verb} ${target}.`,
    };
  }

  return { observation: () => notes(3), attempt };
}
