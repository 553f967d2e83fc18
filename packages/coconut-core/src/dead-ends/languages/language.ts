/** What a step does to its object. A word may be listed under several: "cut" both decreases and removes. */
export const ACTIONS = [
  "use",
  "change",
  "repair",
  "increase",
  "decrease",
  "remove",
  "replace",
  "upgrade",
  "revert",
  "restart",
  "clear",
  "split",
  "merge",
  "move",
  "rewrite",
  /** Names the culprit after it: "due to the cache". */
  "suspect",
  /** Names the culprit before it: "the cache is the cause". */
  "cause",
  "inspect",
] as const;

export type Action = (typeof ACTIONS)[number];

/** What a word tells about the clause around it. */
export type Cue =
  /** Something is about to be done: "let's". */
  | "intent"
  /** The same, about the words before it: "might". */
  | "modal"
  /** It has been done: "already". */
  | "past"
  /** Denial or refusal: "not", "avoid". */
  | "not"
  /** A bad outcome: "no effect". */
  | "failed"
  /** The verb of a statement: "is". */
  | "states"
  /** Starts another clause: "but". */
  | "break"
  /** Joins either clauses or things: "and". */
  | "and"
  /** Starts a reason or a purpose: "because". */
  | "why"
  /** Starts what is being left behind: "instead of". */
  | "from"
  /** Starts a target, or before a verb a purpose: "to". */
  | "to"
  /** Starts any other phrase: "in". */
  | "link"
  /** After a noun, starts a clause about it: "requests *that* do not finish". */
  | "that"
  | "article"
  /** Recommends the subject of a statement: "caching is *worth* it". */
  | "praise"
  /** Starts the means, when a verb follows: "fix it *by* caching". */
  | "by"
  /** Says nothing of what is done: "really". */
  | "filler";

/** How a word serves as a term. */
export type Use =
  /** A noun that adds nothing to a more exact one: the "size" of a pool. */
  | "general"
  /** Is a term after an article or a preposition, whatever it is elsewhere: "first, read the *first* page". */
  | "adjective";

export type Role = Action | Cue | Use;

export interface Language {
  /** Entries are parted by white space. `_` joins the words of a phrase, and a final `*` stands for any ending. */
  words: Partial<Record<Role, string>>;
  /** Names for one thing, parted by `/`. */
  synonyms?: string;
  /** Action words that count only after a vague verb: "turn it up", but not "warm it up". */
  particles?: string[];
  /** Inflections to drop from the words of a language that does not set them apart. */
  endings?: RegExp;
  /** The spellings under which a listed word is looked up by its stem. */
  inflected?: RegExp;
  /** The spelling of a verb that serves as a subject: "caching". */
  gerund?: RegExp;
  /** The spelling of a verb that states a fact about its subject. */
  presentForm?: RegExp;
  /** The spelling of a verb that tells what happened, and so proposes nothing. */
  pastForm?: RegExp;
  /** Whether a noun's modifiers follow it, as in "pool de conexiones". */
  nounFirst?: boolean;
  /** Where a verb stands, if not before its object. */
  verbPlace?: "last" | "anywhere";
}
