import { get, withQuery } from "../open/api.js";
import { isSiteAdmin, may } from "../parts/context.js";
import { fill, h } from "../parts/dom.js";
import { count, number } from "../parts/format.js";
import { empty, heading, tag } from "../parts/widgets.js";

function mapCard({ id, title, thesis, nodes, pending, flagged_nodes, settings }) {
  const href = withQuery("/", { map: id });
  return h("article.card.stack",
    h("h2", h("a", { href }, title || id)),
    thesis !== title && h("p.clamp", thesis),
    h("div.row.quiet.small", h("code", id), h("span.grow", count(nodes, "node")),
      settings.mode !== "review" && tag(settings.mode),
      may("moderate") && flagged_nodes > 0 && tag(`${number(flagged_nodes)} to check`, "warn"),
      may("inspect") && pending > 0 && tag(`${number(pending)} waiting`, "accent")));
}

export default async function (main) {
  const { maps } = await get("/maps");
  fill(main, h("div.page", heading("All maps", isSiteAdmin && h("a.button", { href: "/new-map" }, "New map")), maps.length
    ? h("div.columns", maps.map(mapCard))
    : empty("No maps yet", "An admin can start one from a question under New map, or import one under ", h("a", { href: "/files" }, "Import and export"), ".")));
}
