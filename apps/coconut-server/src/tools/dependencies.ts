import type { Ask } from "../ask.js";
import type { Projects } from "../projects/choose.js";

/** What the tools of one connection work with. */
export interface Dependencies {
  projects: Projects;
  ask: Ask;
}
