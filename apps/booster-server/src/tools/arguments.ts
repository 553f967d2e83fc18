/** Optional arguments that name something, where 0 and "null" mean none. */
export const references = ["sessionId", "outputPath", "overrideNumCandidates"];

export const readOnly = { readOnlyHint: true, openWorldHint: false };

/** Adds to a session, and may call a model: `openWorldHint` is true by default. */
export const sampling = { destructiveHint: false };
