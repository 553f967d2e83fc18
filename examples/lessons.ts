// Lessons in an agent loop of your own: what one run finds out, the next is told.
import { createActionGuard, createLessonBook, lessonBriefing } from "@x/coconut-core/actions";

/** Stands in for a shell, in a project whose tests need a variable. */
const shell = (command: string) =>
  command.startsWith("PYTHONPATH=src")
    ? { output: "42 passed in 0.8s", exitCode: 0 }
    : { output: "E   ModuleNotFoundError: No module named 'shop'", exitCode: 2 };

/** Stands in for a model, which tries what its prompt says has worked before it guesses. */
const plan = (prompt: string): string[] => {
  const known = /This (?:worked|got past it).*?: `(.*)`/.exec(prompt)?.[1];
  return known ? [known] : ["pytest", "python -m pytest", "PYTHONPATH=src pytest"];
};

/** Takes the lessons as JSON and gives them back, to keep in a file or a database. */
function runAgent(name: string, saved: string): string {
  const book = createLessonBook({ entries: JSON.parse(saved) });
  const guard = createActionGuard();
  const briefing = lessonBriefing(book.list()).text;
  console.log(`${name} is told: ${briefing || "nothing"}`);
  for (const command of plan(briefing)) {
    guard.observe({ tool: "bash", input: { command }, ...shell(command) });
    // These are the lessons that this call ran into. Add them to the tool's result.
    const { recalled } = book.observe(guard.history, name);
    for (const { text } of recalled) console.log(text);
  }
  console.log(`It made ${guard.history.length} call${guard.history.length > 1 ? "s" : ""}.\n`);
  return JSON.stringify(book.entries());
}

runAgent("Run 2", runAgent("Run 1", "[]"));
