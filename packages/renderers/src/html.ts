import { INLINE_CODE, isRightToLeft, RIGHT_TO_LEFT, splitLeftToRight } from "./direction.js";
import { type Block, type Button, type Document, type Span, spansOf, type Text } from "./document.js";
import { html, type Markup } from "./markup.js";
import { type Passage, passagesOf } from "./passages.js";
import { linesOf, utcText } from "./text.js";

/** The attribute of an element that holds this text. */
export const directionOf = (text: string): Markup | false => isRightToLeft(text) && html` dir="rtl"`;

/** Words in a line of other words, which keep their own direction. */
export const isolated = (text: string): Markup =>
  html`<bdi dir="${isRightToLeft(text) ? "rtl" : "ltr"}">${proseHtml(text)}</bdi>`;

const inOwnOrder = (text: string): Markup =>
  html`${splitLeftToRight(text).map((part, index) => (index % 2 && part ? html`<bdi dir="ltr">${part}</bdi>` : part))}`;

export const buttonHtml = (button: Button | undefined): Markup | undefined =>
  button && html`<button class="action" type="button" data-path="${button.path}">${button.button}</button>`;

/** Backticks stay as typed, and what they hold is set as code. */
export function proseHtml(text: string): Markup {
  const plain = RIGHT_TO_LEFT.test(text) ? inOwnOrder : String;
  return html`${text.split(INLINE_CODE).map((part, index) => (index % 2 ? html`<code dir="ltr">${part}</code>` : plain(part)))}`;
}

type Prose = (text: string) => Markup;

const withBreaks =
  (line: Prose): Prose =>
  (text) =>
    html`${linesOf(text).map((part, index) => [index > 0 && html`<br>`, line(part)])}`;

const ON_A_PAGE = withBreaks(proseHtml);
/** With no styles, code is worth its tags only where it would run the wrong way. */
export const UNSTYLED = withBreaks((line) => (isRightToLeft(line) ? proseHtml(line) : html`${line}`));

function passagesHtml(passages: readonly Passage[], prose: Prose): Markup {
  return html`${passages.map(({ kind, text }) => {
    if (kind === "code") return html`<pre>${text.trimEnd()}${text.endsWith("\n") && "\n"}</pre>`;
    if (kind === "rtl") return html`<p dir="rtl">${prose(text)}</p>`;
    return passages.length > 1 ? html`<p>${prose(text)}</p>` : prose(text);
  })}`;
}

/** Someone's words, for an element that is styled to keep its line breaks. */
export const writingHtml = (text: string): Markup => passagesHtml(passagesOf(text), proseHtml);

function quoteHtml(text: string, prose: Prose): Markup {
  const passages = passagesOf(text);
  const contents = passagesHtml(passages, prose);
  return passages.every(({ kind }) => kind === "code") ? contents : html`<blockquote>${contents}</blockquote>`;
}

function barsHtml({ bars, label, ends }: Extract<Span, { bars: unknown }>): Markup {
  const tallest = bars.reduce((most, bar) => Math.max(most, bar), Number.MIN_VALUE);
  const outline = bars.map((bar, index) => `V${Math.round(100 - (100 * bar) / tallest)}H${index + 1}`).join("");
  return html`<svg class="bars" role="img" aria-label="${label}" viewBox="0 0 ${bars.length} 100" preserveAspectRatio="none">
    <path d="M0 100${outline}V100z"/>
  </svg>${ends && html`<span class="ends">${ends.map((end) => html`<span>${end}</span> `)}</span>`}`;
}

export function spanHtml(span: Span, prose = ON_A_PAGE): Markup {
  if (typeof span === "string") return prose(span);
  if ("strong" in span) return html`<b>${span.strong}</b>`;
  if ("code" in span) return html`<code>${span.code}</code>`;
  if ("time" in span) return html`<time datetime="${span.time}">${utcText(span.time)}</time>`;
  if ("bars" in span) return barsHtml(span);
  if ("button" in span) return html`${buttonHtml(span)}`;
  return html`<meter value="${span.meter.toFixed(3)}"></meter> <span>${span.label}</span>`;
}

function blockHtml(block: Block, prose: Prose): Markup {
  function element(tag: string, text: Text): Markup {
    const spans = spansOf(text);
    const words = spans.map((span) => (typeof span === "string" ? span : "strong" in span ? span.strong : ""));
    return html`<${tag}${directionOf(words.join(" "))}>${spans.map((span) => spanHtml(span, prose))}</${tag}>`;
  }
  switch (block.type) {
    case "heading":
      return element(`h${block.level}`, block.text);
    case "paragraph":
      return element("p", block.text);
    case "quote":
      return quoteHtml(block.text, prose);
    case "list":
      return html`<ul>${block.items.map((item) => element("li", item))}</ul>`;
    case "table":
      return html`<table>
        <thead><tr>${block.columns.map((column) => element("th", column))}</tr></thead>
        <tbody>${block.rows.map((row) => html`<tr>${row.map((cell) => element("td", cell))}</tr>`)}</tbody>
      </table>`;
  }
}

export const documentHtml = (document: Document, prose = ON_A_PAGE): Markup =>
  html`${document.map((block) => blockHtml(block, prose))}`;
