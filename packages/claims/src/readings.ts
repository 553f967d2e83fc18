import type { Link } from "./syntax/links.js";

/** Other things that the same symbols can honestly mean, each with a sign that it could apply. */
const READINGS = {
  "percent as a unit": /%|cent/, // 15/60 * 100 = 25%
  "percent increase": /%|cent/, // 80 + 10% = 88
  "integer division": /[/÷]|div|frac/, // 7/2 * 2 = 6
  "exclusive or": /[\da-fA-F] ?\^ ?\d/, // 5 ^ 3 = 6
  binary: /^\D*(?:[01]+\D+)+[01]+\D*$/, // 101 + 11 = 1000
  hexadecimal: /0x/, // 0x10 + 0x20 = 30
  "list commas": /\d,\d\d?\b/, // cases 1,2 * 3 = 6
  "clock times": /^[\d.]{4,5} ?[-+] ?[\d.]+ = [\d.]+$/, // 1430 + 45 = 1515
  "decimal comma": /\d[.,]\d/, // 1.200 + 300 = 1.500
  "tight products": /[/÷]/, // 6/2(1 + 2) = 1
  "fractional exponents": /\^\d+\//, // 8^1/3 = 2
  "no mixed numbers": /\d ?\\\w?frac/, // 4\frac{1}{2} = 2
  "angles in degrees": /sin|cos|tan|pi|π/, // sin(30) = 0.5
  "degrees as a unit": /°|circ|degree/, // 90° / 2 = 45
};

export type Notation = keyof typeof READINGS;

export function readingsOf({ left, right }: Link): Notation[] {
  const text = `${left.text} = ${right.text}`;
  return (Object.keys(READINGS) as Notation[]).filter((reading) => READINGS[reading].test(text));
}
