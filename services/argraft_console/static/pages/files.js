import { apiUrl, Failure, get, path, withQuery } from "../open/api.js";
import { mapId, may } from "../parts/context.js";
import { fill, h } from "../parts/dom.js";
import { count, number, shorten, when } from "../parts/format.js";
import { ask, choice, field, form } from "../parts/forms.js";
import { toast } from "../parts/toast.js";
import { cells, empty, heading, table, tag } from "../parts/widgets.js";

const EXPORTS = {
  json: "Argraft's JSON, which holds everything",
  kialo: "Kialo text",
  "kialo-indented": "Kialo text, indented",
  argdown: "Argdown",
  aif: "AIF",
  xaif: "xAIF",
  csv: "CSV",
  xlsx: "Excel",
  markdown: "Markdown outline",
  dot: "Graphviz DOT",
  svg: "SVG picture",
  html: "One web page",
};
const DATE_ORDERS = { "": "Found from the file", dmy: "Day first", mdy: "Month first" };
const DIFFERENCES_SHOWN = 50;

/** A request whose body or answer is a file. */
async function transfer(method, route, query, body) {
  const headers = { "X-CSRF-Token": document.body.dataset.csrf };
  const response = await fetch(`${apiUrl(route)}?${query}`, { method, headers, body }).catch(() => {
    throw new Failure("The server can't be reached, or the file is too large or has changed on disk.", 0);
  });
  if (response.ok) return response;
  const answer = await response.json().catch(() => null);
  throw new Failure(answer?.detail ?? `The server answered ${response.status}.`, response.status);
}

async function upload(method, route, { file, map, column = "", label = "", ...flags }, preview) {
  const repeated = (name, pairs) => pairs.split(";").map((pair) => [name, pair.trim()]);
  const given = [...Object.entries({ ...flags, name: file.name, preview }), ...repeated("column", column), ...repeated("label", label)];
  const query = new URLSearchParams(given.filter(([, value]) => value !== ""));
  return (await transfer(method, route, query, file)).json();
}

const flag = (label, name, hint) => field(label, h("input", { name, autocomplete: "off" }), hint);

const readingFlags = (ownFlag) => h("details", h("summary", "If a message names a flag"), h("div.stack",
  flag("--column", "column", "The file's own columns, such as text=Answer; author=Name"),
  ownFlag,
  flag("--encoding", "encoding", "Such as cp1252"),
  flag("--delimiter", "delimiter", "One character, or tab"),
  flag("--sheet", "sheet"),
  flag("--format", "format")));

/** A form that unfolds its flags when a refusal names one. */
function fileForm(fields, ownFlag, submit) {
  const flags = readingFlags(ownFlag);
  return form([fields, flags], h("button.primary", "Preview"), (values) => submit(values).catch((failure) => {
    flags.open ||= / --\w/.test(failure.message);
    throw failure;
  }));
}

const notices = (notes) => notes.map((note) => h("p.notice", note));
const card = (title, ...content) => h("section.card.stack", { "aria-label": title }, h("h2", title), content);
const mapChoice = (maps) =>
  field("Map", choice({ name: "map" }, Object.fromEntries(maps.map(({ id, title }) => [id, shorten(title || id, 70)])), mapId));

function mapPreview({ format, thesis, nodes, notes, report }) {
  const changes = ["added", "reworded", "moved", "removed", "unchanged"].map((kind) => `${number(report[kind])} ${kind}`);
  const rows = report.differences.slice(0, DIFFERENCES_SHOWN).map(({ kind, text, old_text }) =>
    cells(tag(kind, kind === "removed" ? "warn" : "neutral"), [h("p.prose", shorten(text, 200)),
      kind === "reworded" && h("p.quiet.small", `Was: ${shorten(old_text, 200)}`)]));
  return [
    h("p", h("strong", shorten(thesis, 300))),
    h("p", `${count(nodes, "node")}, read as ${format}.`),
    !report.created && h("p", `Against the present map: ${changes.join(", ")}.`,
      report.kept > 0 && ` What was added here stays: ${count(report.kept, "node")}.`),
    notices(notes),
    rows.length > 0 && table("The first changes", ["Change", "Node"], h("tbody", rows)),
  ];
}

function mapImport() {
  const id = h("input", { name: "map", required: true, maxlength: 255, autocomplete: "off" });
  let suggested = "";
  const suggestId = ({ target }) => {
    if (id.value === suggested) id.value = suggested = target.files[0]?.name.replace(/(\.x?aif)?\.\w+(\.(gz|zst|zip))?$/i, "") ?? "";
  };
  return card("Import a map", fileForm([
    field("File", h("input", { type: "file", name: "file", required: true, onchange: suggestId }),
      "Kialo text, Argdown, AIF, CSV, Excel, a Markdown outline, or Argraft's JSON."),
    field("Map id", id, "A known id brings that map up to the file, and keeps its sources and decisions."),
  ], flag("--label", "label", "The file's own words for the sides, such as Ja=pro; Nein=con"), async (values) => {
    const route = path`/maps/${values.map}/file`;
    const preview = await upload("PUT", route, values, true);
    const verb = preview.report.created ? "Add" : "Update";
    ask(`${verb} the map ${values.map}`, mapPreview(preview), verb, async () => {
      await upload("PUT", route, values, false);
      location.assign(withQuery("/map", { map: values.map }));
    });
  }));
}

function postsPreview({ summary, notes, samples }) {
  const rows = samples.map(({ author, created_at, text }) => cells(author, when(created_at), h("p.prose", text)));
  return [
    h("p", `${summary}.`),
    notices(notes),
    rows.length > 0 && table("The first posts", ["Author", "Written", "Text"], h("tbody", rows)),
  ];
}

const postsImport = (maps) => card("Send posts", fileForm([
  field("File", h("input", { type: "file", name: "file", required: true }),
    "JSON Lines, CSV or Excel, or an export of Polis, Decidim, Reddit or Discourse. For a large file, use argraft ingest."),
  mapChoice(maps),
], field("--date-order", choice({ name: "date_order" }, DATE_ORDERS)), async (values) => {
  const route = path`/maps/${values.map}/uploads`;
  ask(`Send these posts to ${values.map}`, postsPreview(await upload("POST", route, values, true)), "Send", async () => {
    const { read } = await upload("POST", route, values, false);
    toast(`Sent ${count(read, "post")}.`, { buttons: h("a.button", { href: withQuery("/posts", { map: values.map }) }, "Show") });
  });
}));

function mapExport(maps) {
  const losses = h("div.stack", { role: "status" });
  return card("Export a map", form([
    mapChoice(maps),
    field("Format", choice({ name: "format" }, EXPORTS)),
  ], h("button.primary", "Download"), async ({ map, format }) => {
    const response = await transfer("GET", path`/maps/${map}/export`, new URLSearchParams({ format }));
    const download = decodeURIComponent(response.headers.get("Content-Disposition").split("''")[1]);
    // Untyped, so that the browser only ever saves it.
    const href = URL.createObjectURL(new Blob([await response.blob()], { type: "application/octet-stream" }));
    h("a", { href, download }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
    fill(losses, notices(JSON.parse(response.headers.get("Argraft-Losses"))));
  }), losses);
}

export default async function (main) {
  const { maps } = await get("/maps");
  fill(main, h("div.page.narrow", heading("Import and export"),
    may("administer") ? mapImport() : !maps.length && empty("No maps yet", "An admin can import one here."),
    maps.length > 0 && [may("moderate") && postsImport(maps), mapExport(maps)]));
}
