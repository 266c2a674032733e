import { fileForm } from "../files/file_form.js";
import { mapConsequences, mapPreview } from "../files/map_preview.js";
import { consequences, postsPreview } from "../files/posts_preview.js";
import { notices } from "../files/preview.js";
import { transfer } from "../files/transfer.js";
import { get, path, withQuery } from "../open/api.js";
import { mapId } from "../parts/context.js";
import { fill, h } from "../parts/dom.js";
import { count, shorten } from "../parts/format.js";
import { choice, field, form } from "../parts/forms.js";
import { administersAny, inspects, moderated } from "../parts/roles.js";
import { toast } from "../parts/toast.js";
import { empty, heading } from "../parts/widgets.js";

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

const card = (title, ...content) => h("section.card.stack", { "aria-label": title }, h("h2", title), content);
const mapChoice = (maps) =>
  field("Map", choice({ name: "map" }, Object.fromEntries(maps.map(({ id, title }) => [id, shorten(title || id, 70)])), mapId));

function mapImport() {
  const id = h("input", { required: true, maxlength: 255, autocomplete: "off" });
  let suggested = "";
  return card("Import a map", fileForm({
    hint: "Kialo text, Argdown, AIF, CSV, Excel, a Markdown outline, or Argraft's JSON.",
    target: field("Map id", id, "A known id brings that map up to the file, and keeps its sources and decisions."),
    verb: "Import",
    onFile({ name }) {
      if (id.value === suggested) id.value = suggested = name.replace(/(\.x?aif)?\.\w+(\.(gz|zst|zip))?$/i, "");
    },
    open: (file) => mapPreview(file, () => id.value || "map"),
    warn: mapConsequences,
    async send(preview) {
      await preview.send();
      location.assign(withQuery("/map", { map: id.value }));
    },
  }));
}

function postsImport(maps) {
  const target = mapChoice(maps);
  const map = () => target.querySelector("select").value;
  return card("Send posts", fileForm({
    hint: "JSON, CSV or Excel, or an export of Polis, Decidim, Reddit or Discourse. For a large file, use argraft ingest.",
    target,
    verb: "Send",
    open: (file) => postsPreview(file, map),
    warn: consequences,
    async send(preview, confirmed) {
      const { read, deletions, failed } = await preview.send(confirmed);
      const deleted = Object.values(deletions).reduce((sum, rows) => sum + rows, 0);
      const words = `Sent ${count(read - deleted, "post")}${deleted ? ` and ${count(deleted, "deletion")}` : ""}.${failed ? ` ${count(failed, "row")} failed.` : ""}`;
      toast(words, { buttons: h("a.button", { href: withQuery("/posts", { map: map() }) }, "Show") });
    },
  }));
}

function mapExport(maps, user) {
  const source = mapChoice(maps);
  const links = h("input", { type: "checkbox", name: "post_links" });
  const allowLinks = () => {
    links.disabled = !inspects(user, source.querySelector("select").value);
    links.checked &&= !links.disabled;
  };
  source.addEventListener("change", allowLinks);
  allowLinks();
  const losses = h("div.stack", { role: "status" });
  return card("Export a map", form([
    source,
    field("Format", choice({ name: "format" }, EXPORTS)),
    h("label.row", links, "Link to each node's posts, which shows who wrote them"),
  ], h("button.primary", "Download"), async ({ map, format, post_links }) => {
    const response = await transfer("GET", path`/maps/${map}/export`, { format, post_links: Boolean(post_links) });
    const download = decodeURIComponent(response.headers.get("Content-Disposition").split("''")[1]);
    // Untyped, so that the browser only ever saves it.
    const href = URL.createObjectURL(new Blob([await response.blob()], { type: "application/octet-stream" }));
    h("a", { href, download }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
    fill(losses, notices(JSON.parse(response.headers.get("Argraft-Losses")).map((cause) => ({ cause }))));
  }), losses);
}

export default async function (main) {
  const [{ maps }, user] = await Promise.all([get("/maps"), get("/me")]);
  const sendable = moderated(user, maps);
  fill(main, h("div.page.narrow", heading("Import and export"),
    administersAny(user) ? mapImport() : !maps.length && empty("No maps yet", "An admin can import one here."),
    sendable.length > 0 && postsImport(sendable), maps.length > 0 && mapExport(maps, user)));
}
