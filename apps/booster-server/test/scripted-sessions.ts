import { createBooster, scriptedSampler } from "@x/booster-core";

const TASK = "A queue holds 1,800 jobs and gains 20 a minute. Each of 4 workers clears 35 a minute. When is it empty?";

/** The candidates that the scripted model offers for each step. */
const STEPS = [
  [
    { text: "The workers clear 4 × 35 = 140 jobs a minute.", rationale: "Capacity comes first." },
    { text: "Set the backlog equal to the net rate times t." },
    { text: "Capacity is 4 × 35 = 160 jobs a minute." },
  ],
  [
    { text: "The queue shrinks by 140 - 20 = 120 jobs a minute.", how_to_verify: "After one minute, 1,680 remain." },
    { text: "Think about the arrivals too." },
  ],
  [{ text: "Final answer: 1800 / 120 = 15 minutes." }],
];

const scripted = (text: string) => ({ text, model: "scripted model" });

export async function beamRun() {
  const sampler = scriptedSampler(({ prompt }) => {
    const step = Number(/for step (\d+)/.exec(prompt)?.[1]);
    return scripted(JSON.stringify(STEPS[step - 1] ?? []));
  });
  const booster = createBooster({ sampler, provider: "mock" });
  const { sessionId } = await booster.solve({ task: TASK, config: { beamWidth: 2, llmMaxCalls: 12 } });
  return booster.getState({ sessionId }, { whole: true });
}

export async function splitVote() {
  const right = "The workers clear 4 × 35 = 140 a minute, so the net rate is 120.\n1800 / 120 = 15.\nFinal answer: 15";
  const replies = [
    right,
    "4 × 35 = 170\n170 - 20 = 150\n1800 / 150 = 12\nFinal answer: 12",
    "Final answer: 13",
    ...Array(13).fill(right),
  ];
  const booster = createBooster({ sampler: scriptedSampler(replies.map(scripted)), provider: "mock" });
  const { sessionId } = await booster.vote({ task: TASK });
  return booster.getState({ sessionId }, { whole: true });
}

/** A test that fails half of the time from commit 137 on. Here every second run fails. */
export async function flakySearch() {
  const booster = createBooster();
  const task = "Which of the last 200 commits made the checkout test flaky?";
  const { sessionId } = await booster.start({ task, count: 200, ordered: true, flaky: true, failureRate: 0.5 });
  let { probe, culprit } = await booster.step({ sessionId });
  while (probe && !culprit) {
    const fails = Number(probe.test) >= 137;
    const observation = fails ? { runs: Math.min(2, probe.runs), failures: 1 } : { runs: probe.runs, failures: 0 };
    ({ probe, culprit } = await booster.step({ sessionId, observation }));
  }
  return booster.getState({ sessionId }, { whole: true });
}
