/** How many opening braces, from the last, may be tried as the start of a closing object. */
const BRACES_TRIED = 20;

/**
 * The program as its writer meant it, with the same line numbers. Writers end with `return x` or with `{ a, b }`,
 * which to JavaScript are an error and a block.
 */
export function asMeant(source: string, compiles: (code: string) => boolean): string {
  const code = source.trimEnd().replace(/;$/, "");
  const braces = code.endsWith("}") ? [...code.matchAll(/(?<=^|[;}\n])[^\S\n]{0,80}\{/g)] : [];
  const withObject = braces
    .slice(-BRACES_TRIED)
    .map(({ index }) => `${code.slice(0, index)};(${code.slice(index)})`)
    .find(compiles);
  if (withObject || compiles(source)) return withObject ?? source;
  // Only inside a function does the engine get past a `return` to the error that the writer made.
  return /\breturn\b/.test(source) ? `(async () => {${source}\n})()` : source;
}
