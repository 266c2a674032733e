// What is known of the selected node: its wording, its sources and its history.
import { may } from "../parts/context.js";
import { h, outsideLink } from "../parts/dom.js";
import { count, when } from "../parts/format.js";
import { sideTag, tag, trail } from "../parts/widgets.js";
import { spaced } from "../parts/words.js";
import { editButtons } from "./edits.js";

const FLAGS = {
  edited: "The post that this came from was edited. Check the wording.",
  erased: "The post that this came from was deleted. Reword this placeholder, or remove it.",
};

const section = (title, entries) => entries.length > 0 && h("section.field", h("h3", title), h("ul", entries));

const source = ({ text, author, url, decided_by }) =>
  h("li", text && h("p", `“${text}”`),
    h("p.quiet.small", `${author ?? "Unknown author"}, placed by ${decided_by} `, outsideLink(url, "Source ↗")));

const citation = ({ url, label }) => h("li", outsideLink(url, label || url) ?? `${label} ${url}`);

const revision = ({ kind, actor, at, reason, node }, place, history) =>
  h("li", h("p", `${spaced(kind).replace(/^node /, "")} by ${actor}, `, when(at)),
    reason && h("p.quiet.small", `Reason: ${reason}`),
    history.length > 1 && node.text !== history[place + 1]?.node.text && h("p.quiet.small", `“${node.text}”`));

export function nodePanel(details, otherParents, changed) {
  const { node, path, flag, children, sources, history, automatic } = details;
  const tally = (side) => children.filter((child) => child.relation === side).length;
  return [
    path.length > 0 && trail(path),
    h("h2", node.text),
    h("p.quiet", node.relation && [sideTag(node.relation), " its parent. "],
      children.length > 0 && `Under it: ${tally("pro")} pro, ${tally("con")} con.`),
    automatic && h("p.quiet.small", tag("automatic", "accent"), ` Placed by ${automatic}.`),
    flag && h("p.notice", FLAGS[flag]),
    may("moderate") && editButtons(details, changed),
    section("Also under", otherParents.map(({ relation, text }) => h("li", sideTag(relation), " ", text))),
    section(count(sources.length, "source"), sources.map(source)),
    section("Citations", node.citations.map(citation)),
    section("History", history.map(revision)),
  ];
}
