import { expect, it } from "vitest";
import { RangeSearch } from "../src/git/range.js";

/** Searches from the commit "0" at fixed costs, so that the machine's speed does not choose the probes. */
function resultOf(parents, fails, earlier = []) {
  const commits = [...parents.keys()].map((commit) => ({ commit, subject: "" }));
  const runOf = (commit) => ({ commit, isFirst: true, result: fails(commit) ? "fail" : "pass" });
  const costs = () => ({ change: 1, run: 1 });
  let search = new RangeSearch({ start: "0", commits, parents }, earlier.map(runOf));
  for (;;) {
    search = search.narrowed();
    const commit = search.next([], costs);
    if (!commit) return search.result();
    search.add(runOf(commit));
  }
}

const line = (count) => Array.from({ length: count }, (_, i) => [`${i + 1}`, [`${i}`]]);

it("searches on from a commit at which an earlier failure is gone", () => {
  const fails = (commit) => (commit >= 3 && commit < 18) || commit >= 30;
  expect(resultOf(new Map(line(32)), fails, ["2", "3", "2", "3", "8"])).toMatchObject({
    culprit: { commit: "30" },
    note: expect.stringContaining("An earlier failure is gone"),
  });
});

it("searches only the merge of a branch that fails from its start", () => {
  const parents = new Map([
    ["1", ["0"]],
    ["side", ["fork"]],
    ["merge", ["1", "side"]],
    ["bug", ["merge"]],
  ]);
  const fails = (commit) => ["fork", "side", "bug"].includes(commit);
  expect(resultOf(parents, fails, Array(20).fill("side"))).toMatchObject({ culprit: { commit: "bug" } });
  expect(resultOf(parents, (commit) => commit === "merge" || fails(commit))).toMatchObject({
    culprit: { commit: "merge" },
    note: expect.stringContaining("only its merge was searched"),
  });
});
