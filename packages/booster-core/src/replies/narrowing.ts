import { type Narrowing, narrowingOf } from "@x/bisect";
import { posteriorOf } from "../hypotheses/posterior.js";
import type { Session } from "../session/session.js";

/** Replays the observations, for a page that draws how the probabilities moved. */
export function replayedSearch({ priors, observed, search = {} }: Session): Narrowing {
  const standingAfter = (count: number) => posteriorOf(priors, observed.slice(0, count), search).search.standing;
  const points = observed.map(({ observation: { text }, evidence }, index) => {
    const { runs = 0, failures = "some" } = evidence && "runs" in evidence ? evidence : {};
    const trial = failures !== "some" && { test: text.slice(0, text.lastIndexOf(":")), runs, failures };
    return { observation: text, ...(trial && { trial }), standing: standingAfter(index + 1) };
  });
  const names = priors.map(({ name }) => name);
  return narrowingOf(names, search.ordered === true, [{ standing: standingAfter(0) }, ...points]);
}
