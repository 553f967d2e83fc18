// Only re-exports, so that a bundle which finds a project holds nothing of the store.

export { copyChains } from "./copy.js";
export { commonProject, findProject, type Location, memoryFolders, namedProject, openedProject } from "./find.js";
export { isLocalFolder, realFolder } from "./git.js";
export { type Identity, identityOf, identityOfHosted } from "./identity.js";
export { type Memories, type Memory, memoriesAt } from "./memories.js";
export { openProject, projectFiles } from "./open.js";
export { cameWithClone } from "./provenance.js";
export { type Names, sharedScope } from "./scope.js";
export { thisProcess } from "./writer.js";
