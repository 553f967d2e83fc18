export const LOG_LEVELS = ["silent", "error", "warn", "info", "debug"] as const;

type Level = (typeof LOG_LEVELS)[number];

export type Log = (level: Exclude<Level, "silent">, message: string) => void;

/** Logs to stderr, since stdout belongs to JSON-RPC. A message is always one line of plain characters. */
export function createLog(name: string, threshold: Level): Log {
  return (level, message) => {
    if (LOG_LEVELS.indexOf(level) > LOG_LEVELS.indexOf(threshold)) return;
    process.stderr.write(`${name} ${level}: ${message.replace(/\p{Cc}+/gu, " ")}\n`);
  };
}
