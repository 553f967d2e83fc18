import { falseClaims } from "@x/claims";
import type { Reasoner, ThinkOptions } from "../api.js";
import type { RetryEvent, ThoughtEvent } from "../chain/events.js";
import { earlierSends } from "../chain/fold.js";
import { type Chain, excerptOf, type Thought, thoughtAt } from "../chain/model.js";
import { compact } from "../compact.js";
import type { Engine } from "../engine.js";
import { validate } from "../errors.js";
import type { Found } from "../memory/found.js";
import { findDeadEnds, reminderOf, rereadDeadEnds } from "../memory/recall.js";
import { saveRecord } from "../memory/record.js";
import type { SavedFile, ThoughtReply } from "../replies.js";
import { chainForThought } from "../routing/for-thought.js";
import { type ThoughtInput, thoughtInput } from "../schema.js";
import { draftThought } from "./draft.js";
import { readAnswer } from "./guidance.js";
import { createLoopWatch, resentCycle } from "./loop-watch.js";
import { type ReplyParts, replyTo } from "./reply.js";
import { resends } from "./retry.js";

/** The second send is a retry. */
const SENDS_IN_A_CYCLE = 3;
/** Enough to show that the arithmetic needs redoing. */
const MAX_FALSE_CLAIMS = 10;

interface Stored {
  thought: Thought;
  parts: ReplyParts;
  reply: ThoughtReply;
  isRetry: boolean;
}

export function createThink(engine: Engine): Reasoner["think"] {
  const { options, settings, store, chains, connection } = engine;
  const findCycle = createLoopWatch(engine);

  async function deadEndsFor(chain: Chain, draft: ThoughtEvent, input: ThoughtInput): Promise<Found[]> {
    if (!options.mixedProjects) return findDeadEnds(store, chain, draft, "project");
    return input.chainId ? findDeadEnds(store, chain, draft, "chain") : [];
  }

  function withVerdicts(chain: Chain, draft: ThoughtEvent, deadEnds: Found[], sends: number): ThoughtEvent {
    const claims = falseClaims(draft.text, { checks: options.checks }).slice(0, MAX_FALSE_CLAIMS);
    const cycle = findCycle(chain, draft) ?? (sends >= SENDS_IN_A_CYCLE ? resentCycle(draft, sends) : undefined);
    return compact({ ...draft, cycle, falseClaims: claims, recalled: deadEnds.map(reminderOf) });
  }

  async function saveFiles(chain: Chain, thought: Thought): Promise<Pick<ReplyParts, "savedFiles" | "notices">> {
    const { savedFiles, failure } = await saveRecord(options, chain);
    const filePath = thought.id === 1 || thought.event.concludes ? options.files?.storePath : undefined;
    const database: SavedFile[] = filePath ? [{ filePath, type: "database" }] : [];
    return { savedFiles: [...database, ...savedFiles], notices: [failure] };
  }

  async function record(input: ThoughtInput): Promise<Stored> {
    const route = await chainForThought(engine, input);
    let deadEnds: Found[] = [];

    const { chain, event } = await chains.commit(route.chain, async (chain): Promise<ThoughtEvent | RetryEvent> => {
      const resent = resends(chain, input);
      if (resent?.sends === 1) {
        deadEnds = await rereadDeadEnds(store, resent.event.recalled ?? []);
        return { type: "retry" };
      }
      // An answer that is sent yet again has no open question left to go to.
      const fresh = resent?.event.answer ? { ...input, answer: undefined, numberArray: undefined } : input;
      const draft = draftThought(chain, fresh, settings.maxBranches);
      deadEnds = await deadEndsFor(chain, draft, input);
      const sends = chain.version === 0 ? connection.timesOpened(draft.text) : earlierSends(chain, draft);
      return withVerdicts(chain, draft, deadEnds, sends + 1);
    });

    const thought = thoughtAt(chain, chain.last?.id ?? chain.version);
    connection.thinks(chain, thought);
    const { savedFiles, notices } = await saveFiles(chain, thought);
    const { reflectionInterval } = settings;
    const parts = { deadEnds, savedFiles, notices: [route.notice, ...notices], reflectionInterval };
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
    const value = readAnswer(question, raw);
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
      await saveRecord(options, chain);
      return replyTo(chain, thoughtAt(chain, thought.id), parts);
    });
  }

  return async (raw, { ask, signal } = {}) => {
    const input = validate(thoughtInput, raw);
    const stored = await engine.inTurn(input.chainId, () => {
      signal?.throwIfAborted();
      return record(input);
    });
    const shouldAsk = ask && stored.reply.action === "REQUEST_INPUT" && !stored.isRetry;
    // A copy, so that the caller cannot change what is cached.
    return structuredClone(shouldAsk ? await askPerson(stored, ask) : stored.reply);
  };
}
