// Where a point may go: its parents, and the nodes that it may repeat.
import { latestFigures } from "../counts/latest.js";
import { isOpenMap, may } from "../parts/context.js";
import { h } from "../parts/dom.js";
import { nodeLines, scoreBar, sideTag, SURE_OF_SIDE, tag } from "../parts/widgets.js";

/** Nothing is for or against an open question or a theme. */
export const hasSides = ({ node, path, newParent }) => !isOpenMap || (newParent ? path.length > 1 : node.relation != null);
export const sideOf = (parent) => (hasSides(parent) ? sideTag(parent.relation, parent.relation_score < SURE_OF_SIDE) : tag("proposal"));

function adviceOn({ parents, details: { point } }) {
  const root = parents[0].path.length ? "" : ` The ${isOpenMap ? "question" : "thesis"} is offered first.`;
  return point.fit !== "good" && `No parent fits it well.${root}${may("moderate") ? " Create a missing parent, find one, or reject it." : ""}`;
}

/** `choosing(change)` makes a click's handler, and `tool(label, key)` a key's button. */
export function placesOf(row, { choosing, tool }) {
  const { parent, parents, repeat, repeats } = row;
  const keys = (...caps) => may("moderate") && h("span.caps", caps.map((cap) => h("kbd", cap)));
  const option = (name, chosen, key, placed, choose, side) =>
    h("button.option", { "aria-pressed": String(chosen), "data-name": `${name} ${placed.node.id}`, onclick: choosing(choose) },
      side, nodeLines(placed),
      h("span.end", chosen && may("moderate") && h("kbd", key), placed.score > 0 && scoreBar(placed.score), placed.newParent && tag("new", "accent")));
  return [
    h("section.field.parents",
      h("div.row.part", h("h3.grow", "Goes under"), may("moderate") && tool("New parent", "n"), tool("Map", "v"), parents.length > 1 && keys("←", "→")),
      !row.draft.parent && adviceOn(row) && h("p.advice.small", adviceOn(row)),
      h("div.options", parents.map((each) =>
        option("parent", each.node.id === parent.node.id, "a", each, () => row.placeUnder(each), sideOf(each))))),
    repeat && h("section.field.repeats", h("div.row.part", h("h3.grow", "May repeat"), repeats.length > 1 && keys("[", "]")),
      h("div.options", repeats.map((each) =>
        option("repeat", each.node.id === repeat.node.id, "m", each, () => row.choose({ into_id: each.node.id })))),
      latestFigures(repeat.node, row.details.revision)),
  ];
}
