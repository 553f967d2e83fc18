/** One algorithm's way to score every stored text. It may give 0 for a score that it knows is under the threshold. */
export interface Scanner {
  add(text: string): void;
  scan(text: string, threshold: number): (id: number) => number;
}
