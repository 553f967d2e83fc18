export type { Action, Project, ToolCall } from "./action.js";
export { ACTION_WINDOW, type ActionGuard, type Alarm, createActionGuard, USER_TURN } from "./guard.js";
export { type Lesson, type LessonEntry, lessonBriefing, lessonNotes } from "./lesson.js";
export { createLessonBook, type LessonBook } from "./lesson-book.js";
export type { Review } from "./review.js";
export { fingerprint } from "./text.js";
