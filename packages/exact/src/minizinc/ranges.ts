import type { Runner } from "./run.js";

/** Half of what Gecode holds. A value this far out, of a variable with no range, is only where its integers end. */
export const EDGE_OF_RANGE = 2 ** 30;

const LINEAR = /^(?:var|array|constraint (?:(?:int|float)_(?:lin_)?(?:eq|le|lt)|bool2int|int2float|bool_eq)\()/;

const namesIn = (flat: string, pattern: RegExp): string[] =>
  [...flat.matchAll(pattern)].flatMap(([, ...names]) => names);

/**
 * Proves that no solution of a FlatZinc model lies beyond the solvers' integers, where a search would have missed it.
 * HiGHS, which has no such limit, pushes the variables with no range as far as the linear constraints alone allow.
 */
export async function staysInRange(run: Runner, flat: string, deadline: number): Promise<boolean> {
  // The factors of a bounded product other than 0 are no larger than it is.
  const nonZero = new Set(namesIn(flat, /^var (?:-?[1-9]\d*\.\.-\d+|[1-9]\d*\.\.\d+): (\w+)/gm));
  const products = [...flat.matchAll(/^constraint int_times\((\w+),(\w+),(-?\w+)\)/gm)];
  const factors = new Set(
    products.flatMap(([, a, b, product = ""]) => (Number(product) || nonZero.has(product) ? [a, b] : [])),
  );
  const unbounded = namesIn(flat, /^var int: (\w+)/gm).filter((name) => !factors.has(name));
  const floored = new Set(namesIn(flat, /^constraint int_l[et]\(-?\d{1,5},(\w+)\)/gm));
  const [withFloor, free] = [
    unbounded.filter((name) => floored.has(name)),
    unbounded.filter((name) => !floored.has(name)),
  ];
  const directions = [
    ...(withFloor.length > 0 ? [withFloor.join(" + ")] : []),
    ...free.flatMap((name) => [name, `-${name}`]),
  ];
  const relaxed = flat.split("\n").filter((line) => LINEAR.test(line));

  for (const direction of directions) {
    if (performance.now() > deadline) return false;
    const { status, solutions } = await run({
      text: `${relaxed.join("\n")}\nsolve maximize ${direction};`,
      solver: "highs",
      ms: (deadline - performance.now()) / 4,
      args: ["--output-mode", "json", "--output-objective"],
    });
    if (status === "unsatisfiable") return true;
    if (status !== "complete" || !(Number(solutions.at(-1)?.json?._objective) < EDGE_OF_RANGE)) return false;
  }
  return true;
}
