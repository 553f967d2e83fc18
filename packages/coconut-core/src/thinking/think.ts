import { createHash } from "node:crypto";
import { maskThoughts } from "@x/chain-store/secrets";
import { falseClaims } from "@x/claims";
import { LRUCache } from "lru-cache";
import type { Reasoner, ThinkOptions } from "../api.js";
import { attemptOf } from "../chain/attempt.js";
import type { RetryEvent, ThoughtEvent } from "../chain/events.js";
import { earlierSends } from "../chain/fold.js";
import { type Chain, excerptOf, type Thought, thoughtAt } from "../chain/model.js";
import { compact } from "../compact.js";
import type { Engine } from "../engine.js";
import { validate } from "../errors.js";
import { reminderOf } from "../memory/recall.js";
import { saveRecord } from "../memory/record.js";
import { relatedDeadEnds, remindersFor, remindersGiven } from "../memory/reminders.js";
import { retractCopies } from "../memory/retract.js";
import { readAnswer } from "../questions/answers.js";
import type { DeadEnd, SavedFile, ThoughtReply } from "../replies.js";
import { chainForThought } from "../routing/for-thought.js";
import { type ThoughtInput, thoughtInput } from "../schema.js";
import { draftThought } from "./draft.js";
import { createLoopWatch, resentCycle } from "./loop-watch.js";
import { type ReplyParts, replyTo } from "./reply.js";
import { resends } from "./retry.js";

/** The second send is a retry. */
const SENDS_IN_A_CYCLE = 3;
/** Enough to show that the arithmetic needs redoing. */
const MAX_FALSE_CLAIMS = 10;
const MASKED_TEXTS = 100;

const hash = (text: string) => createHash("sha256").update(text).digest("base64");

interface Stored {
  thought: Thought;
  parts: ReplyParts;
  reply: ThoughtReply;
  isRetry: boolean;
}

export function createThink(engine: Engine): Reasoner["think"] {
  const { options, settings, chains, connection } = engine;
  const findCycle = createLoopWatch(engine);

  /** A hash of the text that each masked one was made from, since texts with different secrets mask alike. */
  const originals = new LRUCache<string, string>({ max: MASKED_TEXTS });

  function hidesChange(original: string, masked: string): boolean {
    if (original === masked) return false;
    const before = originals.get(hash(masked));
    originals.set(hash(masked), hash(original));
    return before !== undefined && before !== hash(original);
  }

  function cycleOf(chain: Chain, event: ThoughtEvent) {
    if (!settings.loopWarnings) return undefined;
    const sends = 1 + (chain.version === 0 ? connection.timesOpened(event.text) : earlierSends(chain, event));
    return findCycle(chain, event) ?? (sends >= SENDS_IN_A_CYCLE ? resentCycle(event, sends) : undefined);
  }

  function withVerdicts(chain: Chain, draft: ThoughtEvent, deadEnds: DeadEnd[], isChanged: boolean): ThoughtEvent {
    const claims = falseClaims(draft.text, { checks: options.checks }).slice(0, MAX_FALSE_CLAIMS);
    const cycle = isChanged ? undefined : cycleOf(chain, draft);
    const attempt = draft.deadEnd && attemptOf(draft, chain.thoughts);
    return compact({ ...draft, attempt, cycle, falseClaims: claims, recalled: deadEnds.map(reminderOf) });
  }

  async function saveFiles(chain: Chain, thought: Thought): Promise<Pick<ReplyParts, "savedFiles" | "notices">> {
    const { savedFiles, failure } = await saveRecord(engine, chain);
    const filePath = thought.id === 1 || thought.event.concludes ? options.files?.storePath : undefined;
    const database: SavedFile[] = filePath ? [{ filePath, type: "database" }] : [];
    return { savedFiles: [...database, ...savedFiles], notices: [failure] };
  }

  async function record(unmasked: ThoughtInput): Promise<Stored> {
    const input = await maskThoughts(unmasked);
    const isChanged = hidesChange(unmasked.thought, input.thought);
    const route = await chainForThought(engine, input);
    let deadEnds: DeadEnd[] = [];

    const { chain, event } = await chains.commit(route.chain, async (chain): Promise<ThoughtEvent | RetryEvent> => {
      const resent = isChanged ? undefined : resends(chain, input);
      if (resent?.sends === 1) {
        deadEnds = await remindersGiven(engine, resent.event);
        return { type: "retry" };
      }
      // An answer that is sent yet again has no open question left to go to.
      const fresh = resent?.event.answer ? { ...input, answer: undefined, numberArray: undefined } : input;
      const event = draftThought(chain, fresh, settings.maxBranches);
      deadEnds = await remindersFor(engine, chain, event, input);
      return withVerdicts(chain, event, deadEnds, isChanged);
    });

    const thought = thoughtAt(chain, chain.last?.id ?? chain.version);
    connection.thinks(chain, thought);
    const { savedFiles, notices } = await saveFiles(chain, thought);
    const { reflectionInterval } = settings;
    const related = thought.id === 1 ? await relatedDeadEnds(engine, thought.event) : [];
    const parts = { deadEnds, related, savedFiles, notices: [route.notice, ...notices], reflectionInterval };
    return { thought, parts, reply: replyTo(chain, thought, parts), isRetry: event.type === "retry" };
  }

  /** Runs outside the turn, so other calls go on while the person thinks. */
  async function askPerson({ thought, parts, reply }: Stored, ask: NonNullable<ThinkOptions["ask"]>) {
    const { text, branch, question } = thought.event;
    if (!question) return reply;
    // The question is stored, and the reply asks the caller to put it: a failed dialog loses nothing.
    const raw = await Promise.resolve({ message: text, ...question })
      .then(ask)
      .catch(() => undefined);
    const value = readAnswer(question, await maskThoughts(raw));
    if (value === undefined) return reply;

    return engine.inTurn(reply.chainId, async () => {
      const { chain } = await chains.commit(await chains.load(reply.chainId), () => ({
        type: "answer" as const,
        to: thought.id,
        value,
        branch,
        question: excerptOf(thought.event),
      }));
      connection.glance(chain);
      await saveRecord(engine, chain);
      return replyTo(chain, thoughtAt(chain, thought.id), parts);
    });
  }

  return async (raw, { ask, signal } = {}) => {
    const input = validate(thoughtInput, raw);
    const stored = await engine.inTurn(input.chainId, () => {
      signal?.throwIfAborted();
      return record(input);
    });
    await retractCopies(engine, stored.reply.chainId, stored.thought.event);
    const shouldAsk = ask && stored.reply.action === "REQUEST_INPUT" && !stored.isRetry;
    // A copy, so that the caller cannot change what is cached.
    return structuredClone(shouldAsk ? await askPerson(stored, ask) : stored.reply);
  };
}
