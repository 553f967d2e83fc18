import type { Benchmark } from "../benchmark.js";
import { reportChecking } from "../vote/checking.js";
import { reportExtraction } from "../vote/extraction.js";
import { reportStopping } from "../vote/stopping.js";

export const run: Benchmark = async (options) => {
  reportStopping(options);
  reportExtraction(options);
  await reportChecking(options);
};
