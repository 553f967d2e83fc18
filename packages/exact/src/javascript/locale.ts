type Methods = Record<string, (...args: unknown[]) => unknown>;

/** Making a collator takes far longer than comparing with it. */
let last: { key: string; formatter: Methods } | undefined;

const revive = (_: string, value: { $date?: string; $bigint?: string; $number?: string } | null): unknown => {
  if (value?.$date) return new Date(Number(value.$date));
  if (value?.$number) return Number(value.$number);
  return value?.$bigint ? BigInt(value.$bigint) : (value ?? undefined);
};

/** Answers a call of `Intl` or of a locale method for the sandbox, which has no locale data. Only JSON goes in and out. */
export function localized(request: string): string {
  const [target, method, locale = "en-US", given, args]: [unknown, string, string?, object?, unknown[]?] = JSON.parse(
    request,
    revive,
  );
  if (method === "btoa" || method === "atob") return JSON.stringify(globalThis[method](String(target)));
  const options = { timeZone: "UTC", ...given };
  if (!/^(?:toLocale\w+|format\w*|compare|select|of|segment|resolvedOptions)$/.test(method)) return "null";
  if (method.startsWith("toLocale")) return JSON.stringify((target as Methods)[method]?.(locale, options));

  const key = JSON.stringify([target, locale, options]);
  if (last?.key !== key)
    last = { key, formatter: Reflect.construct(Reflect.get(Intl, String(target)), [locale, options]) };
  const value = last.formatter[method]?.(...(args ?? []));
  return JSON.stringify(method === "segment" ? [...(value as Iterable<unknown>)] : value) ?? "null";
}
