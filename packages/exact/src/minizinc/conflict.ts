/** Halving takes up to twice as many searches as there are constraints, so this many are tried one by one. */
const FEW = 10;

/**
 * Shrinks a set of constraints that cannot all hold until each one is needed, by dropping ever smaller runs of them.
 * `conflicts` gives nothing when it cannot tell; the set is then still a conflict, but perhaps not a minimal one.
 */
export async function shrinkConflict<Item>(
  all: readonly Item[],
  conflicts: (kept: readonly Item[]) => Promise<boolean | undefined>,
  report: (kept: readonly Item[]) => void,
): Promise<{ kept: readonly Item[]; isMinimal: boolean }> {
  let kept = all;
  let isMinimal = true;

  /** Tells whether the whole run went. `isNeeded`: some of it is known to be needed, which saves a search. */
  async function drop(run: readonly Item[], isNeeded: boolean): Promise<boolean> {
    const dropped = new Set(run);
    const rest = kept.filter((item) => !dropped.has(item));
    const verdict = isNeeded ? false : await conflicts(rest);
    if (verdict) {
      kept = rest;
      report(kept);
    } else if (run.length > 1) {
      const half = Math.ceil(run.length / 2);
      const firstWent = await drop(run.slice(0, half), false);
      await drop(run.slice(half), firstWent && verdict === false);
    } else if (verdict === undefined) isMinimal = false;
    return verdict === true;
  }

  const runs = all.length <= FEW ? all.map((item) => [item]) : [all];
  for (const run of runs) await drop(run, false);
  return { kept, isMinimal };
}
