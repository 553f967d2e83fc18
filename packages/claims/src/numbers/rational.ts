/** In lowest terms, with a positive denominator. */
export interface Rational {
  readonly n: bigint;
  readonly d: bigint;
}

export const magnitude = (n: bigint): bigint => (n < 0n ? -n : n);

export const bitLength = (n: bigint): number => magnitude(n).toString(2).length;

export function gcd(first: bigint, second: bigint): bigint {
  let [a, b] = [magnitude(first), magnitude(second)];
  while (b) [a, b] = [b, a % b];
  return a;
}

/** `d` must not be zero. */
export function ratio(n: bigint, d = 1n): Rational {
  if (d === 1n) return { n, d };
  const divisor = d < 0n ? -gcd(n, d) : gcd(n, d);
  return { n: n / divisor, d: d / divisor };
}

export const floor = ({ n, d }: Rational): bigint => (n < 0n ? (n - d + 1n) / d : n / d);

/** The whole number whose `degree`th power is `n`, by Newton's method. */
export function exactRoot(n: bigint, degree: bigint): bigint | undefined {
  if (n < 2n) return n;
  let root = 1n << (BigInt(bitLength(n)) / degree + 1n);
  for (;;) {
    const next = ((degree - 1n) * root + n / root ** (degree - 1n)) / degree;
    if (next >= root) return root ** degree === n ? root : undefined;
    root = next;
  }
}

/** Longer decimals read better as fractions. */
const MAX_PLACES = 20;
const SCALE = 10n ** BigInt(MAX_PLACES);

export const isDecimal = ({ d }: Rational): boolean => SCALE % d === 0n;

/** Every digit of the number, if they come to an end. */
export function toDecimal({ n, d }: Rational): string | undefined {
  if (d === 1n) return String(n);
  if (!isDecimal({ n, d })) return undefined;
  const places = String(((magnitude(n) % d) * SCALE) / d).padStart(MAX_PLACES, "0");
  return `${n < 0n ? "-" : ""}${magnitude(n) / d}.${places.replace(/0+$/, "")}`;
}
