// One comment of the sample, and the points to tick: the likely ones first, each on a key.
import { isOpenMap } from "../parts/context.js";
import { fill, h } from "../parts/dom.js";
import { releasing } from "../parts/keys.js";
import { sideTag, tag } from "../parts/widgets.js";
import { folded } from "../parts/words.js";

export const KEYS = [..."123456789"];

/** `placed` has each counted node, in the order in which to list those that are not likely. */
export function commentView(post, placed, ticks, onChange) {
  const ids = [...new Set([...post.offered, ...placed.keys()])].filter((id) => placed.has(id));
  const toggle = (id) => {
    if (!ticks.delete(id)) ticks.add(id);
    rows.get(id).querySelector("input").checked = ticks.has(id);
    onChange();
  };
  const row = (id, at) => {
    const { node, path } = placed.get(id);
    const parent = path.length > 1 ? path.at(-1) : null;
    const hasSide = node.relation && (isOpenMap ? parent?.relation : true);
    return h("label.option.choice", h("input", { type: "checkbox", checked: ticks.has(id), onchange: releasing(() => toggle(id)) }),
      h("span.grow", parent && h("span.trail", h("span", parent.text)), h("span", node.text)),
      hasSide && sideTag(node.relation), isOpenMap && !node.relation && tag("theme"), at < KEYS.length && h("kbd", KEYS[at]));
  };
  const rows = new Map(ids.map((id, at) => [id, row(id, at)]));
  const likely = post.offered.filter((id) => placed.has(id));
  const others = ids.slice(likely.length);

  const found = () => {
    const words = folded(search.value).split(/\s+/).filter(Boolean);
    return ids.filter((id) => words.every((word) => folded(placed.get(id).node.text).includes(word)));
  };
  const filter = () => {
    const shown = new Set(found());
    for (const [id, each] of rows) each.hidden = !shown.has(id);
    fill(nothing, !shown.size && "No point has these words.");
  };
  const nothing = h("p.quiet", { role: "status" });
  const search = h("input", {
    type: "search", "aria-label": "Find a point", placeholder: "Find a point. Enter ticks the first",
    oninput: filter,
    onkeydown({ key }) {
      if (!["Enter", "Escape"].includes(key)) return;
      const [first] = found();
      if (key === "Enter" && search.value.trim() && first) toggle(first);
      search.value = "";
      filter();
    },
  });
  const list = (title, own) => own.length > 0 && h("section.field", h("h2.part", title), h("div.options", own.map((id) => rows.get(id))));
  const paragraphs = post.paragraphs.length ? post.paragraphs : [{ text: post.text }];
  return {
    element: h("div.stack",
      h("article.card.stack.comment", { "aria-label": "The comment", "data-id": post.post_id },
        paragraphs.map(({ text, quoted }) => (quoted ? h("blockquote.quiet.post-text", h("span.small", "Quoted: "), text) : h("p.post-text", { lang: post.language }, text)))),
      ids.length > KEYS.length && search, nothing,
      list("Likely points", likely), list(likely.length ? "The other points" : "The points", others)),
    search,
    toggleAt: (key) => ids[KEYS.indexOf(key)] && toggle(ids[KEYS.indexOf(key)]),
  };
}
