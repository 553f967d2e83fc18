import { type Entry, VersionConflictError } from "@x/chain-store";
import pLimit from "p-limit";
import type { Engine } from "../engine.js";
import { BoosterError } from "../errors.js";
import { type ConfigInput, DEFAULT_CONFIG } from "../schema.js";
import { shorten } from "../text.js";
import { type Created, FORMAT, type SessionEvent } from "./events.js";
import { migrate } from "./migrate.js";
import { untagged } from "./secrets.js";
import { applyEvent, newSession, type Session, settled } from "./session.js";

/** One tool call's handle on a stored session. Nothing is cached between calls, so any process can serve any session. */
export class SessionLog {
  readonly #inTurn = pLimit(1);
  #version = 0;

  constructor(
    private readonly engine: Engine,
    /** The session as last read. It is replaced, never changed. */
    public session: Session,
    entries: Entry[] = [],
  ) {
    this.#fold(entries);
  }

  /** Takes in what other calls and processes have appended, and tells whether there was any. */
  refresh(): Promise<boolean> {
    return this.#inTurn(() => this.#catchUp());
  }

  /**
   * Stores the events that `decide` makes of the current session, and tells whether there were any. When someone else
   * appended first, `decide` is asked again, so a rule that it checks holds across processes.
   */
  append(decide: (session: Session) => SessionEvent[]): Promise<boolean> {
    const { id, kind, task } = this.session;
    const label = { kind: "booster-session", status: kind, summary: shorten(task, 120) };
    return this.#inTurn(async () => {
      for (;;) {
        const at = Date.now();
        const entries = decide(this.session).map((data, i) => ({ data, at, version: this.#version + i + 1 }));
        if (entries.length === 0) return false;
        try {
          await this.engine.store.append(id, { expectedVersion: this.#version, entries, label, at });
          this.#fold(entries);
          return true;
        } catch (error) {
          if (!(error instanceof VersionConflictError)) throw error;
          if (!(await this.#catchUp())) throw unknownSession(id, this.engine);
        }
      }
    });
  }

  async #catchUp(): Promise<boolean> {
    const entries = await this.engine.store.read(this.session.id, { after: this.#version });
    this.#fold(entries);
    return entries.length > 0;
  }

  #fold(entries: Entry[]): void {
    const { observed } = this.session;
    for (const { data, at, version } of entries) {
      const next: Session | undefined = applyEvent(this.session, migrate(data as SessionEvent), at);
      if (!next) throw newerSession(this.session.id);
      this.session = next;
      this.#version = version;
    }
    if (this.session.observed !== observed) this.session = settled(this.session);
  }
}

type Opening = Pick<Created, "kind" | "task" | "hypotheses" | "choosing" | "search"> & { config?: ConfigInput };

export async function createSession(engine: Engine, opening: Opening): Promise<SessionLog> {
  const set = { ...engine.config, ...opening.config };
  const created: Created = {
    type: "created",
    format: FORMAT,
    ...opening,
    config: { ...DEFAULT_CONFIG, useSampling: engine.sampler !== undefined, ...set },
    fixedTokenLimit: set.samplingMaxTokens !== undefined,
    fixedStepLimit: set.maxSteps !== undefined,
  };
  const log = new SessionLog(engine, newSession(crypto.randomUUID(), created));
  await log.append(() => [created]);
  return log;
}

export async function openSession(engine: Engine, id: string): Promise<SessionLog> {
  const entries = await engine.store.read(id);
  const created = entries[0]?.data as Created | undefined;
  if (created?.type !== "created" || !created.config) throw unknownSession(id, engine);
  if (!(created.format <= FORMAT)) throw newerSession(id);
  return new SessionLog(engine, newSession(id, created), entries);
}

/** Opens a session to go on with it. A `task` must be the one that it began with. */
export async function continueSession(engine: Engine, id: string, kind: Session["kind"], task?: string) {
  const log = await openSession(engine, id);
  if (log.session.kind !== kind) {
    const tools = kind === "vote" ? "solve, step or multi-step" : "vote";
    throw new BoosterError(`This session can only be continued with ${tools}. Leave sessionId out to begin another.`);
  }
  if (task !== undefined && untagged(task) !== untagged(log.session.task)) {
    throw new BoosterError("This session has a different task. Send the same task, or leave sessionId out.");
  }
  return log;
}

const unknownSession = (id: string, { keepSessions }: Engine) =>
  new BoosterError(
    `There is no session ${JSON.stringify(id)}. The id is wrong, or the session was held in memory and has been ` +
      "evicted or lost in a restart. Send a sessionId from a reply, or begin again with start, solve or vote." +
      (keepSessions ? ` ${keepSessions}` : ""),
  );

const newerSession = (id: string) =>
  new BoosterError(`Session ${JSON.stringify(id)} was written by a newer release. Upgrade to open it.`);
