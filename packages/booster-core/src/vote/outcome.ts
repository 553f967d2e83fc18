import { listed, rounded, shorten } from "../text.js";
import type { VoteOutcome, VoteStop } from "../types.js";
import { agree, type Ballot, countedBallots, SHOWN_SLIPS, shownClaims, shownSlips } from "./ballot.js";
import { type Standing, tallyBallots } from "./tally.js";

const NEXT_STEP: Partial<Record<VoteStop, string>> = {
  "max-samples": "The budget ran out first: call vote again with this sessionId and a larger maxSamples.",
  deadline: "Time ran out: call vote again with this sessionId to count the samples still on their way.",
  "rate-limited": "The provider is rate-limiting: call vote again later with this sessionId.",
  failed: "The model calls failed: see diagnostics.errors.",
};

export function outcomeOf(cast: Ballot[], stop: VoteStop): VoteOutcome {
  const standings = toldApart(tallyBallots(cast));
  const ballots = countedBallots(cast);
  const [winner] = standings;
  const repairs = repairsIn(ballots);
  const notes = winner
    ? [...repairNote(winner, ballots), ...doubts(winner, standings, ballots)]
    : [ballots.length > 0 && "No sample gave an answer."];
  const message = [...notes, NEXT_STEP[stop]].filter(Boolean).join(" ");
  return {
    answer: winner?.answer.text ?? null,
    agreement: winner ? rounded(winner.votes / ballots.length) : 0,
    tally: standings.map(({ answer, votes, refuted, repaired, falseClaims }) => ({
      answer: answer.text,
      votes,
      ...(refuted && { refuted, falseClaims: shownClaims(falseClaims) }),
      ...(repaired && { repaired }),
    })),
    samples: ballots.length,
    stoppedBecause: stop,
    ...(repairs.length > 0 && { repairs }),
    solution: winner?.solution ?? null,
    ...(winner?.repairs.length && { solutionRepaired: true }),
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

function repairsIn(ballots: Ballot[]): NonNullable<VoteOutcome["repairs"]> {
  return ballots.flatMap(({ stated, answer, repairs = [] }, index) => {
    if (stated === undefined || !answer) return [];
    const change = { sample: index + 1, from: shorten(stated), to: shorten(answer.text), votes: 1 };
    const moreSlips = repairs.length - SHOWN_SLIPS;
    return { ...change, slips: shownSlips(repairs), ...(moreSlips > 0 && { moreSlips }) };
  });
}

/** The winner may be an answer that no sample stated, or rest on a line that looks wrong. One line is given to check. */
function repairNote(winner: Standing, ballots: Ballot[]) {
  const own = ballots.filter((ballot) => agree(ballot, winner));
  const [slip] = own.flatMap(({ repairs = [] }) => repairs);
  if (slip && winner.repaired) {
    const example = `"${shorten(slip.claim, 80)}" (really ${shorten(slip.actual, 40)})`;
    // With one stated answer behind it, the repair rests on our reading, which the caller is placed to judge.
    const [stated, other] = new Set(own.map((ballot) => ballot.stated));
    const isOurReading = stated && !other && winner.repaired === winner.votes;
    return [
      `Arithmetic was repaired in ${winner.repaired} of its ${winner.votes} samples, as in ${example}.`,
      isOurReading && `If the task calls for other arithmetic, the answer is ${shorten(stated, 40)}.`,
    ];
  }
  const unused = own.find(({ unusedRepair }) => unusedRepair)?.unusedRepair;
  const [kept] = unused?.repairs ?? own.flatMap(({ refuted, falseClaims = [] }) => (refuted ? [] : falseClaims));
  if (!kept) return [];
  const line = `"${shorten(kept.claim, 80)}", which in ordinary arithmetic is ${shorten(kept.actual, 40)}`;
  const otherwise = unused?.answer && `If that is a slip, the answer is ${shorten(unused.answer.text, 40)}.`;
  return [`The samples agree, so their answer was kept, but it rests on ${line}.`, otherwise];
}

/** What a caller who reads only `answer` would be misled without. */
function doubts({ votes, weight, refuted }: Standing, standings: Standing[], ballots: Ballot[]) {
  const tied = standings.filter((other) => other.weight === weight).map(({ answer }) => shorten(answer.text, 40));
  const names = tied.length > 3 ? `${tied.length} answers` : listed(tied);
  const isWeak = tied.length === 1 && 2 * votes <= ballots.length;
  const isOutvoted = standings.some((other) => other.votes > votes);
  const unanswered = ballots.filter(({ answer }) => !answer).length;
  return [
    tied.length > 1 && `A tie between ${names}: the answer given is merely the first.`,
    isWeak && `Only ${votes} of ${ballots.length} samples gave this answer, so check it.`,
    refuted === votes && "Every sample that gave it holds a false claim.",
    isOutvoted && "An answer with more votes lost because its samples hold false claims.",
    unanswered > 0 && `${unanswered} gave no answer.`,
  ];
}
