// One lazy import, so that these share one bundle and load only where there is a store to read.
export { openSqliteStore } from "@x/chain-store/sqlite";
export { deadEndNote, knownDeadEnds, latestDeadEnds, promptBriefing, startBriefing } from "@x/coconut-core/briefing";
