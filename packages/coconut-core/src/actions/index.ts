export type { Action, Project, ToolCall } from "./action.js";
export { type ActionGuard, type ActionGuardOptions, createActionGuard } from "./guard.js";
export { type Lesson, type LessonEntry, lessonBriefing, lessonNotes } from "./lesson.js";
export { createLessonBook, type LessonBook, type LessonBookOptions } from "./lesson-book.js";
export { ACTION_WINDOW, type Alarm, type LoopLimits, USER_TURN } from "./loops.js";
export type { Review } from "./review.js";
export { fingerprint } from "./text.js";
