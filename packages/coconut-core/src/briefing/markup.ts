/** What may follow a `<` that plainly starts no tag. Any other is taken for one, so no spelling needs foreseeing. */
const HARMLESS = [
  // A comparison, an arrow, a shift, or a shell's input from a variable, a process or a quoted name.
  /^ *[\d=(&<$~.'"-]/,
  // Input from a file: `</dev/null`, `<dump.sql`. No host's tag is a plain word and then a slash or a dot.
  /^ *\/?[a-z\d]+[./]\w/i,
  // `a < b`, unless it goes on as a tag would.
  /^ +(?![\w:.-]+(?:\s+[\w:-]+\s*=\s*\S+?)*\s*\/?\s*[>＞﹥])\w/,
];

/** `List<String>`. Hosts' tags are in one case, or hold a dash or an underscore. */
const isTypeArgument = (before: string, after: string) =>
  /\w$/.test(before) && /^[A-Z](?:[a-z][A-Za-z\d]*)?[>,<[]/.test(after);

const LOOKAHEAD = 200;

/** Compiling these takes a millisecond, which a hook spends only on a text that may need them. */
const withoutInvisible = (text: string) =>
  text.replace(/\p{Default_Ignorable_Code_Point}/gu, "").replace(/[^\n -~\xa0-\u2027\u202a-\uffff]/g, " ");

/**
 * Text that can neither open nor close the markup in which a host wraps it, nor hide characters from a reader. Its
 * angle brackets become ‹ and ›, so it never grows.
 */
export function withoutMarkup(text: string): string {
  const visible = /^[ -~\n“”→…]*$/.test(text) ? text : withoutInvisible(text);
  return visible.replace(/[<＜﹤]([^<＜﹤]*)/g, (whole, rest: string, index: number) => {
    const after = visible.slice(index + 1, index + LOOKAHEAD);
    if (HARMLESS.some((shape) => shape.test(after)) || isTypeArgument(visible.charAt(index - 1), after)) return whole;
    return `‹${rest.replace(/^([^\n>＞﹥]*)[>＞﹥]/, "$1›")}`;
  });
}
