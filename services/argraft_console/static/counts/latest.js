// A node's figures for a page that doesn't otherwise count. Counting reads the whole map, so it is shared and spaced out.
import { get } from "../open/api.js";
import { mapRoute } from "../parts/context.js";
import { fill, h } from "../parts/dom.js";
import { throttled } from "../parts/live.js";
import { nodeFigures } from "./figures.js";

const RECOUNT_MS = 3000;
let counts;
let shown;

const draw = () => fill(shown.element, counts && nodeFigures(counts, shown.node));
const recount = throttled(RECOUNT_MS, async () => {
  counts = await get(`${mapRoute}/counts`);
  draw();
});

/** `revision` is the map's version as the caller knows it. */
export function latestFigures(node, revision) {
  shown = { node, element: h("div.node-figures.quiet.small") };
  if (!counts || counts.revision < revision) recount();
  return draw();
}
