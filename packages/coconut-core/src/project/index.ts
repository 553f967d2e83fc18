// Only re-exports, so that a bundle which finds a project holds nothing of the store.

export { maskingFiles, openProject, projectFiles } from "./data-folder.js";
export { commonProject, findProject, type Location, memoryFolders, namedProject, openedProject } from "./find.js";
export { type Checkout, isLocalFolder, realFolder } from "./git.js";
export { type Identity, identityOf, identityOfHosted } from "./identity.js";
export { copyChains, type Memories, type Memory, memoriesAt } from "./memories.js";
export { type Names, sharedScope } from "./scope.js";
export { cameWithClone, projectNames } from "./tracked.js";
export { thisProcess } from "./writer.js";
