import type { Benchmark } from "../benchmark.js";
import { measureQuality } from "../loops/quality.js";
import { measureSpeed } from "../loops/speed.js";

/** Error rates of the loop detector beside the plain rule, and its speed beside a bare Levenshtein scan. */
export const run: Benchmark = async (options) => {
  measureQuality(options);
  await measureSpeed(options);
};
