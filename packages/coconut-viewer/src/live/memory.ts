import type { Reasoner } from "@x/coconut-core";

export interface Lesson {
  id: string;
  text: string;
  /** How often it was seen. */
  times: number;
  /** ISO 8601. */
  lastSeen: string;
  retracted?: boolean;
}

/** A project, as the live view sees it. */
export interface Memory {
  /** All that the view may do with it. */
  reasoner: Pick<Reasoner, "list" | "get" | "search" | "decisions" | "deadEnds" | "note" | "retract" | "restore">;
  name: string;
  folder?: string;
  /** What its tool calls have taught, the retracted lessons included. */
  lessons?: {
    list(): Lesson[] | Promise<Lesson[]>;
    retract(id: string): unknown;
    restore(id: string): unknown;
  };
  /** What the hooks have to say about it. */
  hooks?: {
    briefing(): Promise<{ text: string; silence?: string }>;
    warnings(): { at: string; host: string; message: string }[];
  };
}
