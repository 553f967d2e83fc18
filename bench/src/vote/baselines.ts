const ADAPTIVE_CONFIDENCE = 0.95;

/** Each answer with its votes, most first. Equals stay in the order in which they first appeared. */
function counted<Answer>(answers: readonly (Answer | undefined)[]): [Answer, number][] {
  const votes = new Map<Answer, number>();
  for (const answer of answers) if (answer !== undefined) votes.set(answer, (votes.get(answer) ?? 0) + 1);
  return [...votes].sort((a, b) => b[1] - a[1]);
}

export const plainMajority = <Answer>(answers: readonly (Answer | undefined)[]) => counted(answers)[0]?.[0];

/** The answers drawn until `isSettled` holds of the two leading counts. */
export function drawUntil<Answer>(
  answers: readonly (Answer | undefined)[],
  isSettled: (leader: number, runnerUp: number) => boolean,
): (Answer | undefined)[] {
  const drawn: (Answer | undefined)[] = [];
  for (const answer of answers) {
    drawn.push(answer);
    const [leader, runnerUp] = counted(drawn);
    if (isSettled(leader?.[1] ?? 0, runnerUp?.[1] ?? 0)) break;
  }
  return drawn;
}

/** Adaptive-Consistency: the mass of Beta(leader + 1, runnerUp + 1) above one half, which is a binomial sum. */
export function isAdaptivelyConsistent(leader: number, runnerUp: number): boolean {
  const trials = leader + runnerUp + 1;
  let mass = 0;
  for (let successes = 0, term = 2 ** -trials; successes <= leader; successes++) {
    mass += term;
    term *= (trials - successes) / (successes + 1);
  }
  return mass >= ADAPTIVE_CONFIDENCE;
}
