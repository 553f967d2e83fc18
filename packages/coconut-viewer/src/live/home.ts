import { type Document, heading, list, paragraph, quote, type Text } from "@x/renderers";
import { renderListPage } from "@x/renderers/page";
import { searchResults, VIEWS } from "./listings.js";
import type { Memory } from "./memory.js";
import { pathTo } from "./paths.js";

async function hookNews({ hooks }: Memory): Promise<Document[]> {
  if (!hooks) return [];
  const { text, silence = "Nothing." } = await hooks.briefing();
  const warnings = hooks.warnings().map(({ at, host, message }): Text => [{ time: at }, ` · ${host}\n${message}`]);
  return [
    [heading(2, "What the hooks would tell an agent now"), text ? quote(text) : paragraph(silence)],
    [heading(2, "The guard's latest warnings"), warnings.length > 0 ? list(warnings) : paragraph("None.")],
  ];
}

/** One page of one view of a project's memory, or of a search through it. */
export async function renderHome(memory: Memory, query: URLSearchParams): Promise<string> {
  const q = query.get("q")?.trim();
  const cursor = query.get("cursor") || undefined;
  const view = q ? searchResults(q) : (VIEWS.find(({ name }) => name === query.get("view")) ?? VIEWS[0]);
  const { links, cursor: next } = await view.list(memory.reasoner, cursor);
  const here = { view: view.name, q };
  const page = {
    kind: "CoConuT · project memory",
    title: memory.name,
    facts: memory.folder ? [{ code: memory.folder }] : [],
    tabs: VIEWS.map((tab) => ({ label: tab.label, path: pathTo({ view: tab.name }), current: tab === view })),
    search: { label: "Search every chain", query: q },
    caption: links.length > 0 ? view.caption : cursor ? "No more." : view.whenEmpty,
    links,
    more: [
      ...(cursor ? [{ label: "← First page", path: pathTo(here) }] : []),
      ...(next ? [{ label: "Next page →", path: pathTo({ ...here, cursor: next }) }] : []),
    ],
    aside: await hookNews(memory),
  };
  return renderListPage(page, { live: true });
}
