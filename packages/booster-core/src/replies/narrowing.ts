import { entropy } from "../hypotheses/belief.js";
import { likeliest, likelyRange } from "../hypotheses/search.js";
import { MAX_ITEMS } from "../schema.js";
import { type Session, settled } from "../session/session.js";
import { rounded, sum } from "../text.js";
import type { Narrowing, NarrowingRow } from "../types.js";

/** Replays the observations, for a page that draws how the probabilities moved. */
export function narrowingOf(session: Session): Narrowing {
  const { hypotheses, observed } = session;
  const ordered = session.search?.ordered === true;
  const width = Math.ceil(hypotheses.length / MAX_ITEMS);
  const inColumns = <Item>(items: readonly Item[]) =>
    Array.from({ length: Math.ceil(items.length / width) }, (_, i) => items.slice(i * width, (i + 1) * width));

  function rowAfter(count: number): NarrowingRow {
    const then = settled({ ...session, observed: observed.slice(0, count) });
    const { observation, evidence } = observed[count - 1] ?? {};
    const [{ name = "", prob = 0 } = {}] = likeliest(then.hypotheses, 1);
    const test = observation?.text.slice(0, observation.text.lastIndexOf(":")) ?? "";
    return {
      ...(observation && { observation: observation.text }),
      ...(evidence && "runs" in evidence && { trial: { test, runs: evidence.runs, failures: evidence.failures } }),
      probs: inColumns(then.posterior.probs).map(sum),
      leader: { name, probability: prob },
      ...(ordered && { range: likelyRange(then.hypotheses) }),
      entropy: rounded(entropy(then.posterior.probs)),
    };
  }

  const columns = inColumns(hypotheses).map((run) => [...new Set([run[0]?.name, run.at(-1)?.name])].join("-"));
  return { ordered, columns, rows: Array.from({ length: observed.length + 1 }, (_, count) => rowAfter(count)) };
}
