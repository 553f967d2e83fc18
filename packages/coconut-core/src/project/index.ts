// Only re-exports, so that a bundle which finds a project holds nothing of the store.
export { findProject, type Location, memoryFolders, namedProject, openedProject, superprojectsOf } from "./find.js";
export { isLocalFolder, realFolder } from "./git.js";
export { type Identity, identityOf, identityOfHosted } from "./identity.js";
export { openProject, projectFiles } from "./open.js";
export { cameWithClone } from "./provenance.js";
