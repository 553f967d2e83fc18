export type Turns = <Result>(key: string, work: () => Promise<Result>) => Promise<Result>;

/** Work under one key runs in arrival order. Work under different keys runs concurrently. */
export function createTurns(): Turns {
  const tails = new Map<string, Promise<unknown>>();
  return (key, work) => {
    const result = (tails.get(key) ?? Promise.resolve()).then(work);
    const release = () => tails.get(key) === tail && tails.delete(key);
    const tail: Promise<unknown> = result.then(release, release);
    tails.set(key, tail);
    return result;
  };
}
