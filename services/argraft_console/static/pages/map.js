import { get, path } from "../open/api.js";
import { asked, mapRoute, may, pageUrl } from "../parts/context.js";
import { fill, h } from "../parts/dom.js";
import { count, number } from "../parts/format.js";
import { follow, throttled } from "../parts/live.js";
import { reporting } from "../parts/toast.js";
import { wordingOf } from "../parts/words.js";
import { nodePanel } from "../picture/panel.js";
import { Picture } from "../picture/picture.js";

const RELOAD_MS = 2000;

export default async function (main) {
  let stored;
  const picture = new Picture(reporting(showNode));
  const panel = h("div.stack");
  const shading = h("div.stack", { hidden: true });
  const flagged = h("button", { onclick: () => step(Object.keys(stored.flags).map((id) => picture.nodes.get(id))) });
  const tally = h("span.quiet.small", { role: "status" });
  const tool = (label, onclick, name) => h("button", { onclick, "aria-label": name }, label);
  const tools = h("div.tools.row",
    h("input.grow", {
      type: "search", "aria-label": "Search the map", placeholder: "Search", title: "Enter goes to the next",
      oninput: ({ target }) => search(target.value),
      onkeydown: ({ key }) => key === "Enter" && step([...picture.found].map((id) => picture.nodes.get(id))),
    }),
    tally, h("span.grow"), flagged,
    tool("Unfold all", () => picture.unfoldAll(true)), tool("Fold all", () => picture.unfoldAll(false)),
    tool("−", () => picture.camera.zoom(0.8), "Zoom out"), tool("+", () => picture.camera.zoom(1.25), "Zoom in"),
    tool("Fit", () => picture.fit()));
  fill(main, h("div.map", h("h1.unseen", "Map"), tools, picture.element,
    h("aside.stack", { "aria-label": "The selected node", tabindex: 0 }, shading, panel)));

  async function load() {
    stored = await get(`${mapRoute}/tree`);
    picture.load(stored.map.nodes.map((node) => ({ ...node, automatic: Object.hasOwn(stored.automatic, node.id) })));
    const flags = Object.keys(stored.flags).length;
    flagged.hidden = !flags || !may("moderate");
    flagged.textContent = `${number(flags)} to check`;
    if (!picture.found.size) tally.textContent = count(picture.nodes.size, "node");
  }

  async function showNode(node) {
    const details = await get(mapRoute + path`/nodes/${node.id}`);
    if (picture.selected?.id !== node.id) return;
    const links = stored.map.links.filter((link) => link.node_id === node.id);
    const otherParents = links.map(({ parent_id, relation }) => ({ relation, text: picture.nodes.get(parent_id).text }));
    fill(panel, nodePanel(details, otherParents, async (nodeId) => {
      await load();
      picture.select(picture.nodes.get(nodeId) ?? picture.nodes.get(node.parent_id) ?? picture.root);
    }));
  }

  /** Select the one after the selected. */
  function step(nodes) {
    const live = nodes.filter(Boolean);
    if (live.length) picture.select(live[(live.indexOf(picture.selected) + 1) % live.length]);
  }

  function search(text) {
    const words = text.toLowerCase().split(/\s+/).filter(Boolean);
    const matches = (node) => words.length && words.every((word) => node.text.toLowerCase().includes(word));
    const found = [...picture.nodes.values()].filter(matches);
    picture.found = new Set(found.map((node) => node.id));
    tally.textContent = words.length ? `${number(found.length)} found` : count(picture.nodes.size, "node");
    if (found.length) picture.select(found[0]);
    else picture.redraw();
  }

  async function shade(suggestionId) {
    const { suggestion } = (await get(mapRoute + path`/suggestions/${suggestionId}`)).entry;
    picture.candidates = new Map(suggestion.candidates.map((candidate) => [candidate.node_id, candidate]));
    const nodes = [...picture.candidates.keys()].map((id) => picture.nodes.get(id)).filter(Boolean);
    picture.unfoldTo(nodes);
    shading.hidden = false;
    fill(shading, h("h3", "Candidates are shaded for"), h("p", h("mark.claim", wordingOf(suggestion))),
      h("div.row", tool("Next candidate", () => step(nodes)),
        h("a", { href: pageUrl("/queue", { suggestion: suggestionId }) }, "Back to the queue")));
    return nodes[0];
  }

  await load();
  const best = asked("suggestion") && (await reporting(shade)(asked("suggestion")));
  if (!best) picture.unfoldTop();
  const first = best || picture.nodes.get(asked("node")) || picture.root;
  picture.unfoldTo([first]);
  picture.fit(first);
  picture.select(first);
  if (may("inspect")) {
    const reload = throttled(RELOAD_MS, load);
    tally.after(follow(stored.version, (event) => (event.node_id || !event.suggestion_id) && reload()));
  }
}
