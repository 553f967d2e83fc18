import { type Costs, plannedChange } from "../plan.js";
import { sum } from "../posterior.js";

/** A checkout this quick is not worth more runs to avoid. */
const QUICK_CHECKOUT_MS = 250;

type Kind = "checkout" | "build" | "firstRun" | "laterRun";

/** Measures what a run and a change of commit cost. */
export function createTimings() {
  const times: Record<Kind, number[]> = { checkout: [], build: [], firstRun: [], laterRun: [] };
  const mean = (values: number[]) => sum(values) / (values.length || 1);
  return {
    async measure<Result>(kind: Kind, work: () => Promise<Result>): Promise<Result> {
      const began = performance.now();
      const result = await work();
      times[kind].push(performance.now() - began);
      return result;
    },
    costsFrom(current: number | undefined): Costs {
      const run = mean(times.laterRun) || mean(times.firstRun) || 1;
      // The first checkout writes every file, and the others only what differs.
      const checkout = mean(times.checkout.slice(times.checkout.length > 1 ? 1 : 0));
      // A first run may have caches to fill.
      const warmUp = Math.max(0, mean(times.firstRun) - run);
      const switching = checkout + warmUp;
      const change = plannedChange(mean(times.build) + (switching < QUICK_CHECKOUT_MS ? 0 : switching), run);
      return (at) => ({ change: at === current ? 0 : change, run });
    },
  };
}
