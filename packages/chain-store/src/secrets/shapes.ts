// Secrets that their place or outline gives away. A linter of source files passes over most of these, since it must
// not cry wolf. Each pattern starts at a fixed word or a word's edge, and bounds what it may have to give back.

export const MASK = "[REDACTED]";

interface Shape {
  /**
   * In lower case, every match holds one of these words, or without them a run of 20 characters. Compiling all the
   * patterns takes a hook 1.5 ms, and most texts need none.
   */
  hints?: string;
  /** Its first group is kept, and its second is the secret. */
  pattern: RegExp;
  isSecret?(value: string, before: string): boolean;
}

/** `$TOKEN`, `${TOKEN}`, `<token>`, `{token}`, `%s`, `***`, `xxxx`, `...`, and the mask itself. */
const mayBePlaceholder = (value: string) => /^(\$[{(]|\$[A-Za-z_]+$|\$[A-Z_\d]+$|[<{[]|%[s(A-Z]|[*x.…]+$)/.test(value);

/** Words, however they are joined, change between letters, digits and capitals less often than keys do. */
export function looksRandom(value: string): boolean {
  const pieces = value.match(/[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+/g) ?? [];
  return value.length >= 8 && pieces.length >= 4 && pieces.join("").length / pieces.length < 3.5;
}

const mixesLettersAndDigits = (value: string) => /\d/.test(value) && /[a-z]/i.test(value);
const isUnlikeWord = (value: string) => looksRandom(value) || mixesLettersAndDigits(value);
const isPathOrUrl = (value: string) => /^(~?\/[a-z._]+(\/|$)|\.\.?\/|[a-z]:\\|[a-z]+:\/\/)/i.test(value);
const isCode = (value: string) => /^[a-z_][\w.]*[([]|^[a-z_]+\d?(\.[a-z_]+\d?)+$/i.test(value);

/** Whether the value of something with a secret's name is the secret itself, and not code, a count or a path. */
function isLiteral(value: string, before: string): boolean {
  const isQuoted = /["']$/.test(before);
  if (isPathOrUrl(value) || (isCode(value) && !isQuoted)) return false;
  const isSetting = /^[A-Z_]+(=|: )["']?$/.test(before) && !/^(true|false|none|null)$/i.test(value);
  const isQuotedWord = isQuoted && !value.includes(" ");
  if (/^(pass|pwd)/i.test(before))
    return isSetting || isQuotedWord || (value.length >= 6 && /[\d!@#$%^&*]/.test(value));
  return looksRandom(value) || (value.length >= 8 && mixesLettersAndDigits(value)) || (isSetting && value.length >= 12);
}

const SECRET_NAME =
  "(?:pass(?:word|wd|phrase)|(?<=_)(?:pass|pwd)|secret(?:[_-]?key(?:_base)?)?|token|credentials?|" +
  "(?:api|access|private|account|signing|encryption|master|license|subscription|auth)[ _-]?key)";
const SECRET_WORDS = "pass pwd secret token credential key";
const QUOTE = String.raw`\\?["'\x60]`;
const VALUE = String.raw`(?<=["'\x60])[^\s"'\x60\\][^"'\x60\n\\]{3,200}(?=${QUOTE})|[^\s"'\x60\\,;&)]{4,}`;

const SHAPES: Shape[] = [
  // A key whose end was cut off is masked as far as it goes.
  {
    hints: "-----begin",
    pattern:
      /()(-----BEGIN [A-Z\d ]{0,20}PRIVATE KEY(?: BLOCK)?-----(?:(?:[^-]|-(?!----)){0,16000}-----END [A-Z\d ]{0,30}-----|(?:(?:\s|\\[rn]){1,40}[A-Za-z\d+/=]{16,})+))/g,
  },
  // A password may hold an "@" or a "/" that should have been escaped. A port before a path is none.
  {
    hints: "://",
    pattern: /(:\/\/[^\s:/@"'<>]{0,256}:)(?!\d{1,5}[/?#,])([^\s"'<>/]{1,512}|[^\s"'<>@]{1,128})(?=@[\w[$<{.-])/g,
  },
  // A token in place of the user's name, a signed link's signature, and a cookie.
  { hints: "://", pattern: /(https?:\/\/)([\w-]{20,})(?=@[\w[])/g, isSecret: looksRandom },
  {
    hints: "key= sig= signature=",
    pattern: /([?&](?:key|sig|(?:x-[a-z]+-)?signature)=)([\w%+/=-]{20,})/gi,
    isSecret: looksRandom,
  },
  {
    hints: "cookie",
    pattern: /(\bcookie: [^\n"']{0,300}?(?:sess|sid|auth)[\w.-]{0,20}=)([\w%+/=.-]{16,})/gi,
    isSecret: looksRandom,
  },
  {
    hints: "curl",
    pattern: /(\bcurl\b[^\n|;]{0,300}?\s(?:-[a-zA-Z]{0,4}u|--user)[ =]?["']?[^\s:"']{1,100}:)([^\s"']+)/g,
  },
  {
    hints: "mysql mariadb sshpass login",
    pattern:
      /(\b(?:mysql\w{0,5}|mariadb)\b[^\n|;]{0,300}?\s-p["']?|\b(?:sshpass|(?:docker|podman) login\b[^\n|;&]{0,300}?) -p ?["']?)([^\s"']+)/g,
  },
  {
    hints: "authorization",
    pattern:
      /(authorization\\?["']?\]?\s{0,3}[:=,]\s{0,3}\\?["']?(?:bearer|basic|token|bot|apikey) )([\w+/=.~-]{6,})/gi,
    isSecret: (value) => !/^([A-Z]?[a-z]{1,14}|[A-Z_]+)\.?$/.test(value),
  },
  {
    hints: "bearer authorization",
    pattern: /(\bbearer |authorization\\?["']?: \\?["']?)([\w+/=.~-]{16,})/gi,
    isSecret: isUnlikeWord,
  },
  // A JSON Web Token.
  { hints: "eyj", pattern: /()((?<![\w-])eyJ[\w-]{8,}\.eyJ[\w-]{8,}\.[\w-]*)/g },
  // Model providers' keys, whose lengths change too often for an exact pattern, and the others that secretlint lacks.
  {
    pattern:
      /()((?<![\w-])(?:(?:[cg]?sk|rk|xai|pplx|nvapi|hf|r8|fw|glpat|whsec|pypi|sbp|do[opr]_v1|lsv2|dckr_pat|GOCSPX)[_-]|AIza|(?:ya29|hv[sbr])\.)[\w-]{20,})/g,
    isSecret: (value) => /[A-Za-z\d]{20}/.test(value) || (/[A-Z]/.test(value) && looksRandom(value)),
  },
  // Any vendor's prefix before 30 random characters of both cases. Ids are shorter or hexadecimal, and a path goes on.
  {
    pattern: /()((?<![\w+/\\.-])(?:(?!sha\d)[a-z]{2,8}[_.-]|\d{8,10}:AA)[\w-]{30}[\w+/-]*={0,2}(?![\w+/=-]|\.\w))/g,
    isSecret: (value) => {
      const runs = value.split(/[^A-Za-z\d]/).filter((run) => /[a-z][A-Z]/.test(run) && looksRandom(run));
      return /\d/.test(value) && runs.join("").length >= (runs.length > 1 ? 20 : 30);
    },
  },
  // A hash has no word glued to its front.
  { pattern: /()((?<![\w/.-])[a-z]{1,6}[g-z][a-f\d]{32,}(?:-\d)?(?![\w/]))/g },
  // Settings that are named for a secret in ways that code and prose are not.
  {
    hints: "</",
    pattern: /(<(?:[\w.-]{0,40})(?:password|passphrase|secret|token|api[_-]?key)>)([^<\n]{1,200})(?=<\/)/gi,
  },
  {
    hints: "password identified",
    pattern: /(\b(?:(?:with|encrypted|set) password|identified (?:with \w+ )?by)(?: ?=)? \\?["'])([^"'\\\n]+)/gi,
  },
  { hints: "_auth", pattern: /((?<![A-Za-z])_auth ?= ?["']?)([\w+/=-]{8,})/g },
  {
    hints: "secret password token key",
    pattern: /(\bset [\w.-]{0,60}(?:secret|password|token|key)[\w.]{0,20} ["']?)([^\s"'`]{8,})/g,
    isSecret: isUnlikeWord,
  },
  // In a variable, a password runs to the next space, and any key that looks random is a secret.
  { hints: "passw", pattern: /(PASSW(?:OR)?D=)([^\s"'`\\]{4,})/g, isSecret: isLiteral },
  {
    hints: "_key=",
    pattern: /(_KEY=["']?)([\w+/=-]{16,})/g,
    isSecret: (value) => looksRandom(value) && !isPathOrUrl(value),
  },
  {
    hints: SECRET_WORDS,
    pattern: new RegExp(
      String.raw`(${SECRET_NAME}(?:${QUOTE}\]?)?[ \t]{0,8}(?:=>|:=|[:=](?![:=]))[ \t]{0,8}(?:${QUOTE})?)(${VALUE})`,
      "gi",
    ),
    isSecret: isLiteral,
  },
  // After a flag or in a sentence, where most next words are just words.
  {
    hints: SECRET_WORDS,
    pattern: new RegExp(
      String.raw`(--(?:[a-z]{1,20}-){0,3}${SECRET_NAME} (?:${QUOTE})?|\b${SECRET_NAME} (?:is |was )?(?:${QUOTE})?)(${VALUE})`,
      "gi",
    ),
    isSecret: (value, before) =>
      (before.startsWith("--") || /^pass\w+ (is|was)/i.test(before)
        ? mixesLettersAndDigits(value)
        : value.length >= 20 && looksRandom(value)) &&
      !isPathOrUrl(value) &&
      !isCode(value),
  },
];

export function maskShapes(text: string): string {
  const lower = text.toLowerCase();
  const hasRun = /[\w-]{20}/.test(text);
  let masked = text;
  for (const { hints, pattern, isSecret } of SHAPES) {
    if (hints ? !hints.split(" ").some((hint) => lower.includes(hint)) : !hasRun) continue;
    masked = masked.replace(pattern, (match, before: string, value: string) =>
      mayBePlaceholder(value) || isSecret?.(value, before) === false ? match : before + MASK,
    );
  }
  return masked;
}

/** For a line of output, where no id is needed: in place of asking the vendors' rules, it hides every random word. */
export function maskLine(line: string): string {
  const isRandom = (run: string) => looksRandom(run) || !/[a-z]/.test(run) || /\d{4}/.test(run);
  return maskShapes(line).replace(/[\w+.-]{16,}/g, (word) =>
    word.match(/[a-z\d]{16,}/gi)?.some(isRandom) ? MASK : word,
  );
}
