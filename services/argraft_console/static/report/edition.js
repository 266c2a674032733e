// The editor's summary, and choice of sections and quotes.
import { get, send } from "../open/api.js";
import { mapRoute } from "../parts/context.js";
import { h } from "../parts/dom.js";
import { ask, field } from "../parts/forms.js";
import { readWordingStatus } from "../parts/machine_wording.js";

const PARTS = {
  votes: "How people voted",
  breakdowns: "Supporters, opponents and other groups",
  lacking: "Points that the map lacks",
  comments: "The comments that each count opens",
};
const SIDES = { pro: "For", con: "Against" };
const LANGUAGES = { "": "That of most comments", en: "English", de: "Deutsch", fr: "Français", es: "Español" };
const MOST_OFFERED = 30;

const titleOf = ({ side, text }) => [SIDES[side], text].filter(Boolean).join(": ") || "Other proposals";
const tick = (label, checked, lang) => h("label.choice", h("input", { type: "checkbox", checked }), h("span", { dir: "auto", lang }, label));
const isTicked = ([, label]) => label.control.checked;

export async function askEdition(changed) {
  const [edition, report, model] = await Promise.all([get(`${mapRoute}/edition`), get(`${mapRoute}/report`, { comments: true }), readWordingStatus()]);
  const titles = [...[...report.sections, ...report.omitted].map((each) => [each.key, titleOf(each)]), ...Object.entries(PARTS)];
  const parts = titles.map(([key, title]) => [key, tick(title, !edition.omitted.includes(key))]);
  const offered = new Map();

  function quotesView({ text, quotes, count }) {
    const own = [];
    for (const quote of [...quotes, ...count.listed.slice(0, MOST_OFFERED)]) {
      if (!quote.id || offered.has(quote.id)) continue;
      offered.set(quote.id, tick(quote.confirmed ? quote.text : `${quote.text} (not checked)`, edition.quoted.includes(quote.id), quote.language));
      own.push(offered.get(quote.id));
    }
    return own.length > 0 && h("details", h("summary", { dir: "auto" }, text), own);
  }

  // Enter starts a paragraph here, where in other forms it sends.
  const summary = h("textarea", { name: "summary", rows: 6, maxlength: 5000, dir: "auto", onkeydown: (event) => event.key === "Enter" && event.stopPropagation() }, edition.summary);
  const language = h("select", { name: "language" }, Object.entries(LANGUAGES).map(([value, name]) => h("option", { value, selected: value === (edition.language ?? "") }, name)));
  const translated = tick("Add the language model's translation to quotes in other languages, marked as such", edition.translated);
  ask("Edit the report", [
    field("Your summary", summary, "It stands on the opening page, as the editor's own words."),
    field("Language", language, "Of the report's own words. Quotes stay as they were written."),
    model.on && translated,
    h("fieldset", h("legend", "Sections"), parts.map(([, label]) => label)),
    h("fieldset", h("legend", "Quotes"), h("p.quiet.small", "Where you tick none, Argraft chooses up to three."),
      report.sections.flatMap((section) => section.points).map(quotesView)),
  ], "Save", async (values) => {
    await send("PUT", `${mapRoute}/edition`, {
      summary: values.summary,
      language: language.value || null,
      translated: translated.control.checked,
      omitted: parts.filter((each) => !isTicked(each)).map(([key]) => key),
      quoted: [...edition.quoted.filter((id) => !offered.has(id)), ...[...offered].filter(isTicked).map(([id]) => id)],
    });
    changed();
  }, { draft: `summary of ${mapRoute}` });
}
