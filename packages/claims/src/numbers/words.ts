const SMALL = [
  ..."zero one two three four five six seven eight nine ten eleven twelve".split(" "),
  ..."thirteen fourteen fifteen sixteen seventeen eighteen nineteen".split(" "),
];
const TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split(" ");

function spell(value: number): string {
  if (value < SMALL.length) return SMALL[value] as string;
  const tens = TENS[Math.floor(value / 10) - 2] as string;
  return value % 10 === 0 ? tens : `${tens}-${SMALL[value % 10]}`;
}

/** From "ninety-nine" down to "zero", so that a pattern made of the keys tries "sixty-one" before "sixty" and "six". */
export const NUMBER_WORDS: ReadonlyMap<string, number> = new Map(
  Array.from({ length: 100 }, (_, index) => [spell(99 - index), 99 - index]),
);
