import type { Ask } from "../ask.js";
import type { Projects } from "../projects.js";

/** What the tools of one connection work with. */
export interface Dependencies {
  projects: Projects;
  ask: Ask;
}
