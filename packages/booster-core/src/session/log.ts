import { type Entry, VersionConflictError } from "@x/chain-store";
import pLimit from "p-limit";
import type { Engine } from "../engine.js";
import { BoosterError } from "../errors.js";
import { shorten } from "../text.js";
import { type Created, FORMAT, type SessionEvent } from "./events.js";
import { migrate } from "./migrate.js";
import { applyEvent, newSession, type Session, settled } from "./session.js";

/** One tool call's handle on a stored session. Nothing is cached between calls, so any process can serve any session. */
export class SessionLog {
  readonly #inTurn = pLimit(1);

  private constructor(
    private readonly engine: Engine,
    /** The session as last read. It is replaced, never changed. */
    public session: Session,
    private version: number,
  ) {}

  static async create(engine: Engine, opening: Omit<Created, "type" | "format">): Promise<SessionLog> {
    const created: Created = { type: "created", format: FORMAT, ...opening };
    const log = new SessionLog(engine, newSession(crypto.randomUUID(), created), 0);
    await log.append(() => [created]);
    return log;
  }

  static async open(engine: Engine, id: string): Promise<SessionLog> {
    const entries = await engine.store.read(id);
    const created = entries[0]?.data as Partial<Created> | undefined;
    if (created?.type !== "created" || !created.config) throw unknownSession(id, engine);
    if (!(Number(created.format) <= FORMAT)) throw newerSession(id);
    const events = migrate(entries.map(({ data }) => data as SessionEvent));
    const log = new SessionLog(engine, newSession(id, events[0] as Created), 0);
    log.#fold(entries.map((entry, i) => ({ ...entry, data: events[i] })));
    return log;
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
    return this.#inTurn(async () => {
      for (;;) {
        const events = decide(this.session);
        if (events.length === 0) return false;
        try {
          await this.#write(events);
          return true;
        } catch (error) {
          if (!(error instanceof VersionConflictError)) throw error;
          if (!(await this.#catchUp())) throw unknownSession(this.session.id, this.engine);
        }
      }
    });
  }

  async #write(events: SessionEvent[]): Promise<void> {
    const { id, kind, task } = this.session;
    const at = Date.now();
    const entries = events.map((data, i) => ({ data, at, version: this.version + i + 1 }));
    const label = { kind: "booster-session", status: kind, summary: shorten(task, 120) };
    await this.engine.store.append(id, { expectedVersion: this.version, entries, label, at });
    this.#fold(entries);
  }

  async #catchUp(): Promise<boolean> {
    const entries = await this.engine.store.read(this.session.id, { after: this.version });
    this.#fold(entries);
    return entries.length > 0;
  }

  #fold(entries: Entry[]): void {
    const { observed } = this.session;
    for (const { data, at, version } of entries) {
      const next: Session | undefined = applyEvent(this.session, data as SessionEvent, at);
      if (!next) throw newerSession(this.session.id);
      this.session = next;
      this.version = version;
    }
    if (this.session.observed !== observed) this.session = settled(this.session);
  }
}

const unknownSession = (id: string, { keepSessions }: Engine) =>
  new BoosterError(
    `There is no session ${JSON.stringify(id)}. The id is wrong, or the session was held in memory and has been ` +
      "evicted or lost in a restart. Send a sessionId from a reply, or begin again with start, solve or vote." +
      (keepSessions ? ` ${keepSessions}` : ""),
  );

const newerSession = (id: string) =>
  new BoosterError(`Session ${JSON.stringify(id)} was written by a newer release. Upgrade to open it.`);
