// One suggestion at a glance: the passage in its post, and where it could go.
import { pageUrl } from "../parts/context.js";
import { h, outsideLink } from "../parts/dom.js";
import { when } from "../parts/format.js";
import { markedText, spansOf } from "../parts/marked_text.js";
import { nodeLines, scoreBar, sideTag, tag } from "../parts/widgets.js";
import { FLAGS } from "../parts/words.js";
import { sideIsUncertain } from "./draft.js";
import { entryTags } from "./voices.js";

// In a longer post the evidence may be out of sight, so it is repeated below.
const SHORT_POST = 700;
const ADVICE = {
  unsure: "It may not be worth keeping, or may not fit. Look closely.",
  nowhere: "The map may have no place for this. Create a parent, or reject it.",
};

export function postView({ entry, post }) {
  const { argument, id } = entry.suggestion;
  return [
    h("div.row.byline",
      h("strong", post.author ?? "Unknown author"),
      h("span.quiet", when(post.created_at ?? entry.created_at)),
      h("span.quiet", sideTag(argument.stance, argument.flags.length > 0), " the thesis"),
      argument.flags.map((flag) => tag(FLAGS[flag] ?? flag, "warn")),
      entryTags(entry),
      h("span.grow"),
      outsideLink(post.url, "Source ↗"),
      h("a", { href: pageUrl("/map", { suggestion: id }) }, "On the map")),
    h("div.post-text.card", { role: "region", "aria-label": "The post", tabindex: 0 },
      post.deleted ? h("span.quiet", "The post was deleted.") : markedText(post.text, argument.text ? spansOf(argument) : [])),
    post.text.length > SHORT_POST &&
      argument.evidence.map((evidence) => h("p.small.clamp", tag("evidence", "accent"), " ", evidence.text)),
  ];
}

export function placesView(row, { parents, duplicate, other, entry }, press) {
  const { draft, suggestion } = row;
  const chosen = draft.target(suggestion);
  const option = (key, place, placed, last) => {
    const isChosen = place === chosen || (!chosen.newParent && place.node_id === chosen.node_id);
    const shown = isChosen ? chosen : place;
    return h("button.option", { "aria-pressed": String(isChosen), "data-key": key, onclick: () => press(key) },
      h("kbd", key), sideTag(shown.relation, "score" in shown && sideIsUncertain(suggestion.argument, shown)), nodeLines(placed), last);
  };
  const candidates = suggestion.candidates.slice(0, 5);
  const placed = other ?? parents.find(({ node }) => node.id === chosen.node_id);
  const { newParent } = chosen;
  return [
    row.wording !== suggestion.argument.passage.text && h("div.field", h("h3", "The node will say"), h("p.wording", row.wording)),
    duplicate && h("div.field", h("h3", "Says the same as"),
      h("button.option.whole.duplicate", { "data-key": "duplicate", onclick: () => press("m") }, h("kbd", "m"), nodeLines(duplicate))),
    h("div.field",
      h("div.row", h("h3", "Goes under"), ADVICE[entry.lane] && h("span.advice.small", ADVICE[entry.lane])),
      h("div.options.candidates",
        newParent && option("n", chosen, { node: newParent, path: [...placed.path, placed.node] }, tag("new", "accent")),
        !newParent && !candidates.some(({ node_id }) => node_id === chosen.node_id) && option("p", chosen, placed),
        candidates.map((candidate, at) => option(String(at + 1), candidate, parents[at], scoreBar(candidate.score))))),
  ];
}
