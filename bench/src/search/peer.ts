import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { START } from "@x/bisect";
import type { Outcome, World } from "./world.js";

/** A virtual environment in which `pip install git-bayesect` has been run. */
const environment = process.env.BAYESECT_VENV;
export const peerProgram = (name: string) => environment && join(environment, "bin", name);
export const NO_PEER = "\nTo compare with git-bayesect, name a virtual environment that has it in BAYESECT_VENV.";

/** The loop of `git bayesect run` around its own `Bisector`, with runs drawn at the given rates, newest commit first. */
const LOOP = `
import json, random, sys
from git_bayesect import Bisector
random.seed(1)
for rates in json.load(sys.stdin):
    bisector, runs, checkouts, current = Bisector([1] * len(rates)), 0, 0, None
    while runs == 0 or (bisector.distribution.max() < 0.95 and runs < 2000):
        index = bisector.select()
        runs, checkouts, current = runs + 1, checkouts + (index != current), index
        bisector.record(index, random.random() < rates[index])
    print(json.dumps([int(bisector.distribution.argmax()), bisector.distribution.max(), runs, checkouts]))
`;

/** It searches only this line, so for a culprit on a side branch it can at best name the merge. */
function firstParents({ parents }: World): number[] {
  const line = [];
  for (let at = parents.length - 1; at !== START; at = parents[at]?.[0] ?? START) line.push(at);
  return [...line, START];
}

export function searchByPeer(python: string, worlds: World[]): Outcome[] {
  const input = JSON.stringify(worlds.map((world) => firstParents(world).map(world.rateAt)));
  const lines = execFileSync(python, ["-W", "ignore", "-c", LOOP], { input, encoding: "utf8" }).split("\n");
  return worlds.map((world, i) => {
    const [index, probability, runs, checkouts] = JSON.parse(lines[i] ?? "") as [number, number, number, number];
    return { isRight: firstParents(world)[index] === world.culprit, probability, runs, checkouts };
  });
}
