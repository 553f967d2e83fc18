import { type ToolResult, textResult } from "@x/server-kit";

export const withNotices = (result: ToolResult, notices: string[]): ToolResult => ({
  ...result,
  content: [...result.content, ...textResult(...notices).content],
});
