// A map's file on its way in: how it is read, and what it does to the map of that id.
import { path } from "../open/api.js";
import { h } from "../parts/dom.js";
import { count, number, quoted, shorten } from "../parts/format.js";
import { field } from "../parts/forms.js";
import { cells, table, tag } from "../parts/widgets.js";
import { filePreview, notices } from "./preview.js";
import { upload } from "./transfer.js";

const FIELDS = { text: "Text", id: "Id", parent_id: "Parent", relation: "Side", sources: "Sources" };
const FORMATS = { kialo: "Kialo text", argdown: "Argdown", markdown: "Markdown outline", csv: "A table", aif: "AIF", json: "Argraft's JSON" };
const DIFFERENCES_SHOWN = 50;

export const mapConsequences = ({ report }) => [
  report.changed_sides > 0 && `It changes the side of ${count(report.changed_sides, "node")}.`,
  report.removed > 0 && `It removes ${count(report.removed, "node")}, counting their branches.`,
  report.moved > report.changed_sides && `It moves ${count(report.moved - report.changed_sides, "node")}.`,
  report.reworded > 0 && `It rewords ${count(report.reworded, "node")}.`,
  report.erased > 0 && `The words of ${count(report.erased, "node")} in it stay out, as their post was deleted.`,
].filter(Boolean);

function differenceRow({ kind, text, old_text, relation, old_relation, parent_text, old_parent_text }) {
  const turns = relation !== old_relation;
  return cells(tag(turns ? `${old_relation || "thesis"} → ${relation || "thesis"}` : kind, turns || kind === "removed" ? "warn" : "neutral"), [
    h("p.prose", shorten(text, 200)),
    kind === "reworded" && h("p.quiet.small", `Was: ${shorten(old_text, 200)}`),
    kind === "moved" && h("p.quiet.small", `Under ${quoted(parent_text)}`, parent_text !== old_parent_text && `, and was under ${quoted(old_parent_text)}`),
  ]);
}

function render(answer) {
  const { format, thesis, nodes, note_parts, report } = answer;
  const rows = report.differences.slice(0, DIFFERENCES_SHOWN).map(differenceRow);
  return [
    h("p", h("strong", shorten(thesis, 300))),
    h("p", `${count(nodes, "node")}, read as ${format}.`),
    !report.created && h("p", `Against the present map: ${number(report.added)} added, ${number(report.unchanged)} unchanged.`,
      report.kept > 0 && ` What was added here stays: ${count(report.kept, "node")}.`),
    h("p.notice", mapConsequences(answer).join(" ")),
    notices(note_parts),
    rows.length > 0 && table("The first changes", ["Change", "Node"], h("tbody", rows)),
  ];
}

/** `mapId()` names the map. Gives its `element`, `refresh()` as filePreview does, and `send()`. */
export function mapPreview(file, mapId) {
  const labels = (words, side) => words.split(",").filter((word) => word.trim()).map((word) => `${word}=${side}`);
  const put = ({ pro, con, ...query }) =>
    upload("PUT", path`/maps/${mapId()}/file`, file, { ...query, label: [...labels(pro, "pro"), ...labels(con, "con")] });
  const settings = ["pro", "con"].map((name) =>
    field(`The file's own words for ${name}`, h("input", { name, autocomplete: "off" }), "With commas between them."));
  const preview = filePreview({ labels: FIELDS, formats: FORMATS, settings, read: put, render });
  return { element: preview.element, refresh: preview.refresh, send: () => put(preview.query()) };
}
