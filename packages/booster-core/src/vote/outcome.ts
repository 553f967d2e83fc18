import { sameAnswer } from "@x/claims/answers";
import { listed, MAX_STEP_LENGTH, rounded, shorten } from "../text.js";
import type { VoteOutcome, VoteStop } from "../types.js";
import { type Ballot, shownSlips } from "./ballot.js";
import { type Standing, tallyBallots } from "./tally.js";

const NEXT_STEP: Partial<Record<VoteStop, string>> = {
  "max-samples": "The budget ran out first: call vote again with this sessionId and a larger maxSamples.",
  deadline: "Time ran out: call vote again with this sessionId to count the samples still on their way.",
  "rate-limited": "The provider is rate-limiting: call vote again later with this sessionId.",
  failed: "The model calls failed: see diagnostics.errors.",
};

export function outcomeOf(ballots: Ballot[], stop: VoteStop): VoteOutcome {
  const standings = toldApart(tallyBallots(ballots));
  const [winner] = standings;
  const repairs = repairsIn(ballots);
  const message = [repairNote(winner, ballots), doubts(standings, ballots), NEXT_STEP[stop] ?? []].flat().join(" ");
  return {
    answer: winner?.answer.text ?? null,
    agreement: winner ? rounded(winner.votes / ballots.length) : 0,
    tally: standings.map(({ answer, votes, refuted, repaired }) => ({
      answer: answer.text,
      votes,
      ...(refuted && { refuted }),
      ...(repaired && { repaired }),
    })),
    samples: ballots.length,
    stoppedBecause: stop,
    ...(repairs.length > 0 && { repairs }),
    solution: winner?.solution ?? null,
    ...(message && { message }),
  };
}

/** Where only their sentences differ, as in "Ann wins by 5" and "Bo wins by 5", the sentences are the answers. */
function toldApart(standings: Standing[]): Standing[] {
  return standings.map((standing) => {
    const { key, context } = standing.answer;
    const hasTwin = context && standings.some((other) => other !== standing && other.answer.key === key);
    return hasTwin ? { ...standing, answer: { ...standing.answer, text: context } } : standing;
  });
}

/** Each change of answer that repair made, with the slips of the first sample in which it did. */
function repairsIn(ballots: Ballot[]): NonNullable<VoteOutcome["repairs"]> {
  const short = (text: string) => shorten(text, MAX_STEP_LENGTH);
  const changes: ReturnType<typeof repairsIn> = [];
  for (const { stated, answer, repairs = [] } of ballots) {
    if (stated === undefined || !answer) continue;
    const [from, to] = [short(stated), short(answer.text)];
    const known = changes.find((change) => change.from === from && change.to === to);
    if (known) known.votes++;
    else changes.push({ from, to, votes: 1, slips: shownSlips(repairs) });
  }
  return changes.sort((a, b) => b.votes - a.votes);
}

/** The winner may be an answer that no sample stated, so one slip is given for the caller to check. */
function repairNote(winner: Standing | undefined, ballots: Ballot[]): string[] {
  if (!winner?.repaired) return [];
  const example = ballots.find(({ answer, stated }) => stated && answer && sameAnswer(answer, winner.answer));
  const [slip] = example?.repairs ?? [];
  const how = slip ? `, as in "${shorten(slip.claim, 80)}" (really ${shorten(slip.actual, 40)})` : "";
  return [`Arithmetic was repaired in ${winner.repaired} of its ${winner.votes} samples${how}.`];
}

/** What a caller who reads only `answer` would be misled without. */
function doubts(standings: Standing[], ballots: Ballot[]): string[] {
  const [winner] = standings;
  if (!winner) return ballots.length > 0 ? ["No sample gave an answer."] : [];
  const said: string[] = [];
  const tied = standings.filter(({ weight }) => weight === winner.weight);
  if (tied.length > 1) {
    const names =
      tied.length > 3 ? `${tied.length} answers` : listed(tied.map(({ answer }) => shorten(answer.text, 40)));
    said.push(`A tie between ${names}: the answer given is merely the first.`);
  } else if (2 * winner.votes <= ballots.length) {
    said.push(`Only ${winner.votes} of ${ballots.length} samples gave this answer, so check it.`);
  }
  if (winner.refuted === winner.votes) said.push("Every sample that gave it holds a false claim.");
  if (standings.some(({ votes }) => votes > winner.votes)) {
    said.push("An answer with more votes lost because its samples hold false claims.");
  }
  const unanswered = ballots.filter(({ answer }) => !answer).length;
  if (unanswered > 0) said.push(`${unanswered} gave no answer.`);
  return said;
}
