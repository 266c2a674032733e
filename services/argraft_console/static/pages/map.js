import { nodeFigures, readingNote } from "../counts/figures.js";
import { get, path } from "../open/api.js";
import { asked, mapRoute, may, pageUrl, remember } from "../parts/context.js";
import { fill, h } from "../parts/dom.js";
import { count, number, quoted } from "../parts/format.js";
import { follow, throttled } from "../parts/live.js";
import { reporting, toast } from "../parts/toast.js";
import { UndoStack } from "../parts/undo.js";
import { actorName, folded } from "../parts/words.js";
import { editsOf } from "../picture/edits.js";
import { likelyVoices } from "../picture/likely_voices.js";
import { nodePanel } from "../picture/panel.js";
import { Picture } from "../picture/picture.js";

const RELOAD_MS = 2000;
const RECOUNT_MS = 5000;

export default async function (main) {
  let stored, shown, counts;
  /** The most said nodes that the button has still to visit, in the order that they had when it set out. */
  let toVisit = [];
  const history = new UndoStack("map");
  const notice = h("p.notice", { role: "alert" });
  const picture = new Picture(reporting(showNode));
  const panel = h("div.stack");
  const figures = h("div.support");
  const likely = may("inspect") ? likelyVoices(apply) : null;
  const shading = h("div.stack", { hidden: true });
  const flagged = h("button", { onclick: () => step(Object.keys(stored.flags).map((id) => picture.nodes.get(id))) });
  const tally = h("span.quiet.small", { role: "status" });
  const tool = (label, onclick, name) => h("button", { onclick, "aria-label": name }, label);
  const mostSaid = tool("Most said", nextMostSaid);
  mostSaid.hidden = true;
  const undo = tool("Undo", reporting(takeBack));
  const searchBox = h("input.grow", {
    type: "search", "aria-label": "Search the map", placeholder: "Search", title: "Enter goes to the next", value: asked("words"),
    oninput() {
      const [first] = search(searchBox.value);
      keepAddress();
      if (first) picture.select(first);
    },
    onkeydown: ({ key }) => key === "Enter" && step([...picture.found].map((id) => picture.nodes.get(id))),
  });
  const keepAddress = () =>
    remember({ point: asked("point"), node: picture.selected?.parent ? picture.selected.id : "", words: searchBox.value });
  const tools = h("div.tools.row", searchBox, tally, h("span.grow"), flagged, mostSaid, may("moderate") && undo,
    tool("Unfold all", () => picture.unfoldAll(true)), tool("Fold all", () => picture.unfoldAll(false)),
    tool("−", () => picture.camera.zoom(0.8), "Zoom out"), tool("+", () => picture.camera.zoom(1.25), "Zoom in"),
    tool("Fit", () => picture.fitAll()));
  // The first framing would undo whatever a tool did before it.
  tools.style.visibility = "hidden";
  fill(main, h("div.map", h("h1.unseen", "Map"), tools, picture.element,
    h("aside.stack", { "aria-label": "The selected node", tabindex: 0 }, shading, notice, panel)));

  async function load() {
    const read = await get(`${mapRoute}/tree`);
    if (read.version < stored?.version) return;
    stored = read;
    picture.load(stored.map.nodes.map((node) => ({ ...node, automatic: Object.hasOwn(stored.automatic, node.id) })));
    const flags = Object.keys(stored.flags).length;
    flagged.hidden = !flags || !may("moderate");
    flagged.textContent = `${number(flags)} to check`;
    undo.disabled = !history.canUndo;
    if (!picture.found.size) tally.textContent = count(picture.nodes.size, "node");
  }

  async function recount() {
    const read = await get(`${mapRoute}/counts`);
    if (read.revision < counts?.revision) return;
    counts = read;
    picture.showSupport(counts.nodes);
    mostSaid.hidden = !picture.support.size;
    showFigures();
    if (picture.selected) await likely.show(picture.selected);
  }

  function showFigures() {
    const own = counts && picture.selected && nodeFigures(counts, picture.selected);
    const fresh = h("div", own, own && counts.second_reading.state !== "off" && readingNote(counts) && h("p.quiet.small", readingNote(counts)));
    // A link keeps its focus through a recount that changes nothing.
    if (fresh.textContent !== figures.textContent || figures.dataset.id !== picture.selected?.id) fill(figures, [...fresh.children]);
    figures.dataset.id = picture.selected?.id;
  }

  function nextMostSaid() {
    toVisit = toVisit.filter((id) => picture.nodes.has(id));
    if (!toVisit.length) toVisit = [...picture.support.keys()].filter((id) => picture.nodes.has(id));
    if (toVisit.length) picture.select(picture.nodes.get(toVisit.shift()));
  }

  const detailsOf = (id) => get(mapRoute + path`/nodes/${id}`);

  async function showNode(node) {
    if (node.id !== shown?.node.id) {
      shown = null;
      fill(notice);
      fill(panel, h("p.quiet", "Loading…"));
    }
    const [{ nodes }, { version, map }] = [picture, stored];
    const details = await detailsOf(node.id);
    if (picture.selected?.id !== node.id || picture.nodes !== nodes) return;
    // The edits count their consequences in the picture, so that must not be the older of the two.
    if (details.revision > version && differs(node, details)) return refresh();
    const links = map.links.filter((link) => link.node_id === node.id);
    const otherParents = links.map(({ parent_id, relation }) => ({ relation, text: nodes.get(parent_id).text }));
    const same = JSON.stringify({ ...shown, revision: 0 }) === JSON.stringify({ ...details, revision: 0 });
    const focused = [...panel.querySelectorAll("a, button")].indexOf(document.activeElement);
    shown = details;
    keepAddress();
    fill(panel, nodePanel(details, otherParents, may("moderate") ? editsOf(node, nodes, version, apply, details.sources) : null, figures, likely));
    showFigures();
    if (same) panel.querySelectorAll("a, button")[focused]?.focus({ preventScroll: true });
    const mark = panel.querySelector(".flag mark");
    if (mark) mark.parentElement.scrollTop = mark.offsetTop - 30;
    await likely?.show(node);
  }

  const differs = (node, now) => ["id", "text", "parent_id", "relation"].some((name) => node[name] !== now.node[name]) ||
    node.children.length !== now.children.length || (stored.flags[node.id] ?? null) !== now.flag;

  /** The node, or what stands for it now, with a sentence on why if that is another. */
  async function successor(id, called) {
    if (picture.nodes.has(id)) return [picture.nodes.get(id)];
    const heir = await detailsOf(id).catch((failure) => (failure.status === 404 ? null : Promise.reject(failure)));
    return heir ? [picture.nodes.get(heir.node.id), `${called} was merged into this one.`] : [null, `${called} is no longer in the map.`];
  }

  async function select(node, words) {
    await picture.select(node);
    if (words) fill(notice, words);
  }

  /** Load the map again, and say what became of the selected node, unless the moderator did it here. */
  async function refresh({ own = false } = {}) {
    const was = picture.selected;
    const flag = stored.flags[was?.id];
    await load();
    // This load may have cut short the showing of a node that was selected meanwhile.
    if (picture.selected && picture.selected.id !== was?.id) return showNode(picture.selected);
    if (!was) return;
    if (own) fill(notice);
    const now = picture.selected;
    if (!now) {
      const [heir, why] = await successor(was.id, quoted(was.text));
      return select(heir ?? picture.nodes.get(was.parent_id) ?? picture.root, !own && why);
    }
    await showNode(now);
    const changed = ["text", "parent_id", "relation"].some((name) => was[name] !== now[name]) || flag !== stored.flags[was.id];
    const [last] = shown?.history ?? [];
    if (changed && !own) fill(notice, "This node has just changed. ", last && `${last.summary} (${actorName(last.actor)})`);
  }

  async function apply(did, request) {
    const { id } = picture.selected;
    const action = await request().catch(async (failure) => {
      if ([404, 409].includes(failure.status)) await refresh();
      throw failure;
    });
    history.push(action, id);
    toast(action.action_id ? did : "Nothing changed.");
    await reporting(refresh)({ own: true });
  }

  async function takeBack() {
    undo.disabled = true;
    try {
      const id = await history.undo();
      toast("Undone.");
      likely.outdate();
      await refresh({ own: true });
      if (picture.nodes.has(id)) await select(picture.nodes.get(id));
    } finally {
      undo.disabled = !history.canUndo;
    }
  }

  /** Select the one after the selected. */
  function step(nodes) {
    const live = nodes.filter(Boolean);
    if (live.length) picture.select(live[(live.indexOf(picture.selected) + 1) % live.length]);
  }

  function search(text) {
    const words = folded(text).split(/\s+/).filter(Boolean);
    const matches = (node) => words.length && words.every((word) => folded(node.text).includes(word));
    const found = [...picture.nodes.values()].filter(matches);
    picture.found = new Set(found.map((node) => node.id));
    tally.textContent = words.length ? `${number(found.length)} found` : count(picture.nodes.size, "node");
    picture.redraw();
    return found;
  }

  async function shade(pointId) {
    const { point } = await get(mapRoute + path`/points/${pointId}`, { voices: 1 });
    picture.candidates = new Map(point.candidates.map((candidate) => [candidate.node_id, candidate]));
    const nodes = [...picture.candidates.keys()].map((id) => picture.nodes.get(id)).filter(Boolean);
    picture.unfoldTo(nodes);
    shading.hidden = false;
    fill(shading, h("h3", "Candidates are shaded for"), h("p", h("mark.claim", point.wording)),
      h("div.row", tool("Next candidate", () => step(nodes)),
        h("a", { href: pageUrl("/points", { point: pointId }) }, "Back to the point")));
    return nodes[0];
  }

  await load();
  const best = asked("point") && (await reporting(shade)(asked("point")));
  if (!best) picture.unfoldTop();
  const [linked, whyNot] = asked("node") ? await successor(asked("node"), "The node that this link names") : [];
  const [found] = search(searchBox.value);
  const first = linked || best || found || picture.root;
  picture.unfoldTo([first]);
  picture.fit(first);
  tools.style.visibility = "";
  await select(first, whyNot);
  if (may("inspect")) {
    const reload = throttled(RELOAD_MS, refresh);
    const recountSoon = throttled(RECOUNT_MS, recount);
    recountSoon();
    tally.after(follow(stored.version, (event) => {
      if (likely.hear(event) || event.node_id || !(event.suggestion_id || event.point_id)) reload();
      recountSoon();
    }));
  }
}
