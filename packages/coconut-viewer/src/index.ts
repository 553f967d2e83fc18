export { type ExportFormat, renderChain } from "./export.js";
export { type RecordFile, recordWriter } from "./record-file.js";
export { renderReply } from "./reply.js";
export { attentionWords } from "./wording.js";
