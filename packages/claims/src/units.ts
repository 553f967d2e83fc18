import { decimal, divide, ONE, type Real } from "./numbers/real.js";

export interface Unit {
  dimension: string;
  /** What the unit can amount to in its dimension's base unit, the commonest meaning first. */
  sizes: Real[];
  /** It is no round number of metric units, so people convert it with a rounded factor. */
  customary: boolean;
}

const dataUnits = ["kilo kibi K", "mega mebi M", "giga gibi G", "tera tebi T", "peta pebi P"].flatMap((names, i) => {
  const [metric, binary, letter] = names.split(" ");
  const mixed = Array.from({ length: i + 2 }, (_, twos) => 1000 ** (i + 1 - twos) * 1024 ** twos);
  return [
    `${letter}B ${metric}byte = ${mixed.join(" ")}`,
    `${letter}iB ${binary}byte = ${mixed.at(-1)}`,
    `${letter}b ${letter}bit ${metric}bit = ${[...mixed.map((bytes) => bytes / 8), ...mixed].join(" ")}`,
  ];
});

/** In bytes a second. A line's rate is also reckoned at ten bits to the byte. */
const bandwidths = [..."KMGT"].map(
  (letter, i) => `${letter}bps = ${[1000 ** (i + 1) / 8, 1024 ** (i + 1) / 8, 1000 ** (i + 1) / 10].join(" ")}`,
);

/** "names = sizes". A day may be a working day, a ton short or long, a gallon American or British. */
const TABLE: Record<string, string[]> = {
  length: [
    "nm nanometer nanometre = 1e-9",
    "mm millimeter millimetre = 0.001",
    "cm centimeter centimetre = 0.01",
    "m meter metre = 1",
    "km kilometer kilometre = 1000",
    "inch inches = 0.0254",
    "ft foot feet = 0.3048",
    "yd yard = 0.9144",
    "mi mile = 1609.344",
  ],
  mass: [
    "mg milligram = 0.001",
    "g gram = 1",
    "kg kilogram kilo = 1000",
    "tonne = 1e6",
    "oz ounce = 28.349523125 31.1034768",
    "lb pound = 453.59237",
    "ton = 907184.74 1e6 1016046.9088",
  ],
  volume: [
    "ml mL milliliter millilitre = 1",
    "l L liter litre = 1000",
    "tsp teaspoon = 4.92892159375 5",
    "tbsp tablespoon = 14.78676478125 15 20",
    "cup = 236.5882365 240 250",
    "pint = 473.176473 568.26125",
    "qt quart = 946.352946 1136.5225",
    "gal gallon = 3785.411784 4546.09",
  ],
  time: [
    "ns nanosecond = 1e-9",
    "µs μs microsecond = 1e-6",
    "ms millisecond = 0.001",
    "s sec second = 1",
    "min minute = 60",
    "h hr hour = 3600",
    "day = 86400 28800 27000 25200 21600",
    "wk week = 604800 432000 144000",
    "month = 2629800 2592000 2678400 2419200 2505600 576000 604800 633600",
    "yr year = 31557600 31536000 31622400 31449600 31104000 7488000 7200000",
    "decade = 315576000",
    "century centuries = 3155760000",
  ],
  data: ["bit = 0.125", "B byte = 1", ...dataUnits],
  bandwidth: bandwidths,
  speed: ["kph kmh km/h = 1", "m/s = 3.6", "mph = 1.609344"],
  money: ["cent penny pennies = 1", "$ dollar = 100"],
  count: [
    "dozen = 12",
    "hundred = 100",
    "k K thousand = 1000 1024",
    "M million = 1e6 1048576",
    "G bn billion = 1e9 1073741824",
    "trillion = 1e12",
  ],
};

const CUSTOMARY = /^(?:inch|ft|yd|mi|oz|lb|ton|tsp|tbsp|cup|pint|qt|gal|mph|month|yr) /;

const UNITS = new Map<string, Unit>();
for (const [dimension, rows] of Object.entries(TABLE)) {
  for (const row of rows) {
    const [names = [], sizes = []] = row.split(" = ").map((part) => part.split(" "));
    const unit = { dimension, sizes: sizes.map(decimal), customary: CUSTOMARY.test(row) };
    for (const name of names) UNITS.set(name, unit);
  }
}

export function findUnit(name: string): Unit | undefined {
  const singular = name.length > 2 ? name.toLowerCase().replace(/s$/, "") : name;
  return UNITS.get(name) ?? UNITS.get(singular) ?? UNITS.get(name.replace(/^k(?=[bB]$|bps$)/, "K"));
}

export const factorsBetween = (from: Unit, to: Unit): Real[] =>
  from.sizes.flatMap((a) => to.sizes.map((b) => divide(a, b)));

const knownFactors = new Map<Unit, number[]>();

/** Every factor by which a number changes when it is silently converted to or from this unit. One near 1 is a slip. */
export function factorsAround(unit: Unit): number[] {
  const known = knownFactors.get(unit);
  if (known) return known;
  const others = [...UNITS.values()].filter((other) => other !== unit && other.dimension === unit.dimension);
  if (unit.dimension === "count") others.push({ ...unit, sizes: [ONE] });
  const ratios = new Set(others.flatMap((other) => factorsBetween(unit, other)).map(({ float }) => float));
  const factors = [...ratios].filter((ratio) => ratio < 2 / 3 || ratio > 3 / 2).flatMap((ratio) => [ratio, 1 / ratio]);
  knownFactors.set(unit, factors);
  return factors;
}

export const unitsAmong = (labels: string[]): Unit[] => labels.flatMap((label) => findUnit(label) ?? []);
