import { type Document, heading, list, paragraph, quote, type Text } from "@x/renderers";
import { renderListPage } from "@x/renderers/page";
import { listingsOf, searchResults } from "./listings.js";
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
  const tabs = listingsOf(memory);
  const view = q ? searchResults(q) : (tabs.find(({ name }) => name === query.get("view")) ?? tabs[0]);
  const {
    caption,
    links,
    cursor: next,
  } = await view.list(memory, { cursor, keep: [...new Set(query.getAll("keep"))] });
  const notice = query.has("gone") ? "That page is gone: its chain may have been deleted. " : "";
  const here = { view: view.name, q };
  const page = {
    kind: "CoConuT · project memory",
    title: memory.name,
    facts: memory.folder ? [{ code: memory.folder }] : [],
    tabs: tabs.map((tab) => ({ label: tab.label, path: pathTo({ view: tab.name }), current: tab === view })),
    search: { label: "Search every chain", query: q },
    caption: notice + (links.length > 0 ? caption : cursor ? "No more." : view.whenEmpty),
    links,
    more: [
      ...(cursor ? [{ label: "← First page", path: pathTo(here) }] : []),
      ...(next ? [{ label: "Next page →", path: pathTo({ ...here, cursor: next }) }] : []),
    ],
    aside: await hookNews(memory),
  };
  return renderListPage(page, { live: true });
}
