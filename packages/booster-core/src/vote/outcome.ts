import { listed, rounded, shorten } from "../text.js";
import type { VoteOutcome } from "../types.js";
import type { Ballot } from "./ballot.js";
import type { VoteStop } from "./draw.js";
import { type Standing, tallyBallots } from "./tally.js";

const NEXT_STEP: Partial<Record<VoteStop, string>> = {
  "max-samples": "The budget ran out first: call vote again with this sessionId and a larger maxSamples.",
  deadline: "Time ran out: call vote again with this sessionId to count the samples still on their way.",
  "rate-limited": "The provider is rate-limiting: call vote again later with this sessionId.",
  failed: "The model calls failed: see diagnostics.errors.",
};

export function outcomeOf(ballots: Ballot[], stop: VoteStop): VoteOutcome {
  const standings = tallyBallots(ballots);
  const [winner] = standings;
  const message = [...doubts(standings, ballots), NEXT_STEP[stop] ?? []].flat().join(" ");
  return {
    answer: winner?.answer.text ?? null,
    agreement: winner ? rounded(winner.votes / ballots.length) : 0,
    tally: standings.map(({ answer, votes, refuted }) => ({ answer: answer.text, votes, ...(refuted && { refuted }) })),
    samples: ballots.length,
    stoppedBecause: stop,
    solution: winner?.solution ?? null,
    ...(message && { message }),
  };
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
