export interface Lazy<Value> {
  (): Promise<Value>;
  /** The value if it was ever asked for, so that closing does not open it. */
  ifStarted(): Promise<Value> | undefined;
}

/** Runs `load` on first use and shares its result. A failure is not kept, so the next use tries again. */
export function lazy<Value>(load: () => Promise<Value>): Lazy<Value> {
  let loading: Promise<Value> | undefined;
  const get = () => {
    loading ??= load().catch((error) => {
      loading = undefined;
      throw error;
    });
    return loading;
  };
  return Object.assign(get, { ifStarted: () => loading });
}
