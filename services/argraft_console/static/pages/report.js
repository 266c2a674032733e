import { apiUrl, get } from "../open/api.js";
import { mapRoute, may } from "../parts/context.js";
import { fill, h } from "../parts/dom.js";
import { tell } from "../parts/forms.js";
import { reporting } from "../parts/toast.js";
import { heading } from "../parts/widgets.js";
import { askEdition } from "../report/edition.js";
import { printInstead } from "../report/printing.js";
import { publishing } from "../report/publishing.js";
import { outgoingTexts } from "../report/quoting.js";

const DOWNLOADS = { html: "HTML", docx: "Word", xlsx: "Excel", markdown: "Markdown", csv: "CSV" };

export default async function (main) {
  const frame = h("iframe", { title: "The report" });
  const links = h("div.row");
  const authors = h("input", { type: "checkbox", onchange: show });

  function show() {
    const address = (format) => apiUrl(`${mapRoute}/report`, { format, authors: authors.checked || null });
    frame.src = address("html");
    fill(links, h("a.button", { href: address("html"), target: "_blank" }, "Open to print"),
      Object.entries(DOWNLOADS).map(([format, name]) =>
        h("a.button", { href: address(format), download: true, "aria-label": `Download ${name}` }, `↓ ${name}`)));
  }

  const check = h("button", { onclick: reporting(async () => tell("Personal details", await outgoingTexts(false, show))) }, "Personal details…");
  const edit = may("moderate") && h("button", { onclick: reporting(() => askEdition(show)) }, "Edit…");
  show();
  printInstead(frame);
  const { status, button } = publishing(await get(`${mapRoute}/publication`));
  fill(main, h("div.page.report",
    h("div.stack", heading("Report", h("label.row", authors, "Name the authors"), links, edit, check, button), status), frame));
}
