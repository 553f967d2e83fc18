export type { Environment, HookSettings } from "./environment.js";
export { answerHook } from "./hooks/answer.js";
export type { Warning } from "./hooks/record.js";
export { isLessonId, latestWarnings, projectLessons, sessionBriefing } from "./hooks/status.js";
export type { HookEvent, Host, HostCall } from "./hosts/host.js";
export { hostNamed, hostNames, hosts } from "./hosts/index.js";
export type { Fields } from "./json.js";
