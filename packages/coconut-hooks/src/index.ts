export type { Environment, HookSettings } from "./environment.js";
export { answerHook } from "./hooks/answer.js";
export { isLessonId, latestWarnings, projectLessons, sessionBriefing } from "./hooks/status.js";
export type { Host } from "./hosts/host.js";
export { hostNamed, hostNames, hosts } from "./hosts/index.js";
