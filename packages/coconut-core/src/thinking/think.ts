import { createHash } from "node:crypto";
import { maskThoughts } from "@x/chain-store/secrets";
import { falseClaims } from "@x/claims";
import { LRUCache } from "lru-cache";
import { attemptOf } from "../chain/attempt.js";
import { excerptOf, type StoredQuestion, type ThoughtEvent } from "../chain/events.js";
import type { Chain } from "../chain/model.js";
import type { Engine } from "../engine/engine.js";
import { saveRecord } from "../engine/records.js";
import { chainForThought } from "../engine/routing.js";
import { validate } from "../errors.js";
import { compact } from "../format.js";
import { retractCopies } from "../operations/retract.js";
import { readAnswer } from "../questions.js";
import { type ThoughtInput, thoughtInput } from "../schema.js";
import { draftThought, resends, withoutFiller } from "./draft.js";
import { createLoopWatch } from "./loop-watch.js";
import { relatedDeadEnds, reminderOf, remindersFor, remindersGiven } from "./reminders.js";
import { replyTo, type ThoughtReply } from "./reply.js";

/** Enough to show that the arithmetic needs redoing. */
const MAX_FALSE_CLAIMS = 10;
const MASKED_TEXTS = 100;

export type Question = StoredQuestion & { message: string };

export interface ThinkOptions {
  /** Puts a question to the person, and gives their raw answer or `undefined`. */
  ask?(question: Question): Promise<unknown>;
  /** A call that is aborted before its turn stores nothing. */
  signal?: AbortSignal;
}

const hash = (text: string) => createHash("sha256").update(text).digest("base64");

export function createThink(engine: Engine) {
  const { options, settings, chains, connection, inTurn } = engine;
  const findCycle = createLoopWatch(engine);

  /** A hash of the text that each masked one was made from, since texts with different secrets mask alike. */
  const originals = new LRUCache<string, string>({ max: MASKED_TEXTS });

  function hidesChange(original: string, masked: string): boolean {
    if (original === masked) return false;
    const before = originals.get(hash(masked));
    originals.set(hash(masked), hash(original));
    return before !== undefined && before !== hash(original);
  }

  /** The event to store for a call, and the dead ends to remind it of. */
  async function judge(chain: Chain, sent: ThoughtInput, isChanged: boolean) {
    const input = withoutFiller(chain, sent);
    const resent = isChanged ? undefined : resends(chain, input);
    if (resent?.sends === 1) {
      return { event: { type: "retry" as const }, recalled: await remindersGiven(engine, resent.event) };
    }
    // An answer that is sent yet again has no open question left to go to.
    const fresh = resent?.event.answer ? { ...input, answer: undefined, numberArray: undefined } : input;
    const draft = draftThought(chain, fresh, settings.maxBranches);
    const recalled = await remindersFor(engine, chain, draft, input);
    const event = compact<ThoughtEvent>({
      ...draft,
      attempt: draft.deadEnd && attemptOf(draft, chain.thoughts),
      cycle: settings.loopWarnings && !isChanged ? findCycle(chain, draft) : undefined,
      falseClaims: falseClaims(draft.text, { checks: options.checks }).slice(0, MAX_FALSE_CLAIMS),
      recalled: recalled.map(reminderOf),
    });
    return { event, recalled };
  }

  async function record(unmasked: ThoughtInput) {
    const input = await maskThoughts(unmasked);
    const isChanged = hidesChange(unmasked.thought, input.thought);
    const route = await chainForThought(engine, input);
    const { chain, event, recalled } = await chains.commit(route.chain, (chain) => judge(chain, input, isChanged));
    const thought = chain.last ?? chain.thoughtAt(chain.version);
    connection.noteThought(chain, thought);

    const { savedFiles = [], failure } = await saveRecord(engine, chain);
    const filePath = options.files?.storePath;
    if (filePath && (thought.id === 1 || thought.event.concludes)) savedFiles.unshift({ filePath, type: "database" });
    const related = await relatedDeadEnds(engine, thought);
    const { reflectionInterval } = settings;
    const parts = { recalled, related, savedFiles, notices: [route.notice, failure], reflectionInterval };
    return { thought, parts, reply: replyTo(chain, thought, parts), isRetry: event.type === "retry" };
  }

  /** Runs outside the turn, so other calls go on while the person thinks. */
  async function askPerson({ thought, parts, reply }: Awaited<ReturnType<typeof record>>, ask: ThinkOptions["ask"]) {
    const { text, branch, question } = thought.event;
    if (!ask || !question) return reply;
    // The question is stored, and the reply asks the caller to put it: a failed dialog loses nothing.
    const raw = await Promise.resolve({ message: text, ...question })
      .then(ask)
      .catch(() => undefined);
    const value = readAnswer(question, await maskThoughts(raw));
    if (value === undefined) return reply;

    const event = { type: "answer" as const, to: thought.id, value, branch, question: excerptOf(thought.event) };
    return inTurn(reply.chainId, async () => {
      const { chain } = await chains.commit(await chains.load(reply.chainId), () => ({ event }));
      connection.refresh(chain);
      await saveRecord(engine, chain);
      return replyTo(chain, chain.thoughtAt(thought.id), parts);
    });
  }

  return async (raw: ThoughtInput, { ask, signal }: ThinkOptions = {}): Promise<ThoughtReply> => {
    const input = validate(thoughtInput, raw);
    const stored = await inTurn(input.chainId, () => {
      signal?.throwIfAborted();
      return record(input);
    });
    await retractCopies(engine, stored.reply.chainId, stored.thought.event);
    const shouldAsk = stored.reply.action === "REQUEST_INPUT" && !stored.isRetry;
    // A copy, so that the caller cannot change what is cached.
    return structuredClone(shouldAsk ? await askPerson(stored, ask) : stored.reply);
  };
}
