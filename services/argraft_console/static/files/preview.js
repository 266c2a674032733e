// A file's preview, which is read again whenever a choice about the file changes.
import { READING_REMEDIES, worded } from "../open/messages.js";
import { fill, h } from "../parts/dom.js";
import { choice, field } from "../parts/forms.js";
import { explain } from "../parts/toast.js";
import { columnPicker } from "./column_picker.js";

const FOUND = { "": "Found from the file" };
const ENCODINGS = {
  ...FOUND, "utf-8": "UTF-8", "utf-16": "UTF-16", cp1252: "Western European", cp1250: "Central European", cp1251: "Cyrillic",
  cp1253: "Greek", cp1254: "Turkish", cp1255: "Hebrew", cp1256: "Arabic", cp1257: "Baltic", cp874: "Thai", cp932: "Japanese",
  cp949: "Korean", gb18030: "Chinese, simplified", big5hkscs: "Chinese, traditional", cp850: "DOS", "mac-roman": "Older Mac",
};
const DELIMITERS = { ...FOUND, comma: "Commas", semicolon: "Semicolons", tab: "Tabs", pipe: "Pipes" };

export const notices = (notes) => notes.map((note) => h("p.notice", worded(note)));

export const found = (name, options) => choice({ name }, { ...FOUND, ...options });

/**
 * `read(query)` asks for a preview, and `render(answer)` gives what to show of it. `labels` are the picker's,
 * `formats` those that the file may be in, and `settings` further fields, named as their query parameters.
 * `more` stands above the picker. Gives its `element`, `refresh()`, which resolves to the answer or to null, and the present `query()`.
 */
export function filePreview({ labels, formats, settings, more, read, render }) {
  let newest;
  const picker = columnPicker(labels, refresh);
  const alert = h("p.notice.failure", { role: "alert" });
  const result = h("div.stack", { role: "status" });
  const details = h("details", { onchange: refresh }, h("summary", "If the file is read wrongly"), h("div.stack",
    settings,
    field("Encoding", choice({ name: "encoding" }, ENCODINGS)),
    field("Between the cells", choice({ name: "delimiter" }, DELIMITERS)),
    field("Sheet", h("input", { name: "sheet", autocomplete: "off" })),
    field("Read as", found("format", formats))));

  const query = () => ({
    ...Object.fromEntries([...details.querySelectorAll("[name]")].map(({ name, value }) => [name, value.trim()])),
    column: picker.query(),
  });

  async function refresh() {
    const turn = Symbol();
    newest = turn;
    result.setAttribute("aria-busy", true);
    const { answer, failure } = await read({ ...query(), preview: true })
      .then((answer) => ({ answer }), (failure) => ({ answer: failure.answer ?? {}, failure }));
    if (turn !== newest) return null;
    result.removeAttribute("aria-busy");
    picker.show(answer);
    fill(alert, failure && explain(failure));
    fill(result, !failure && render(answer));
    details.open ||= [answer, ...answer.note_parts ?? []].some(({ code }) => code in READING_REMEDIES);
    return failure ? null : answer;
  }

  return { element: h("div.stack", alert, more, picker.element, details, result), refresh, query, lock: picker.lock };
}
