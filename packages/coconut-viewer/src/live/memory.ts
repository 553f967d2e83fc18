import type { Reasoner } from "@x/coconut-core";

/** A project, as the live view sees it. */
export interface Memory {
  /** All that the view may do with it. */
  reasoner: Pick<Reasoner, "list" | "get" | "search" | "decisions" | "deadEnds" | "retract" | "restore">;
  name: string;
  folder?: string;
  /** What the hooks have to say about it. */
  hooks?: {
    briefing(): Promise<{ text: string; silence?: string }>;
    warnings(): { at: string; host: string; message: string }[];
  };
}
