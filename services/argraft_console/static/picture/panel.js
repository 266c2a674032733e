// What is known of the selected node: its wording, its sources and its history.
import { pageUrl } from "../parts/context.js";
import { h, outsideLink } from "../parts/dom.js";
import { count, number, when } from "../parts/format.js";
import { reporting } from "../parts/toast.js";
import { sideTag, tag, trail } from "../parts/widgets.js";
import { actorName } from "../parts/words.js";
import { askAboutVoice } from "../report/quoting.js";
import { takesSides } from "./consequences.js";
import { flagView } from "./flag.js";

// So that the likely voices stay within reach below them.
const FIRST_SOURCES = 3;

const section = (title, entries) => entries.length > 0 && h("section.field", h("h3", title), h("ul", entries));

const source = ({ text, author, url, decided_by, post_id, suggestion_id, edited }) =>
  h("li", text && h(edited ? "p.quiet" : "p", `“${text}”`, edited && [" ", tag("edited since", "warn")]),
    h("p.quiet.small", `${author ?? "Unknown author"}, placed by ${actorName(decided_by)} · `,
      h("a", { href: pageUrl("/posts", { post: post_id }) }, "Post"), " ", outsideLink(url, "Source ↗"), " ",
      text && h("button.small", { onclick: reporting(() => askAboutVoice(suggestion_id)) }, "Quoting…")));

const citation = ({ url, label }) => h("li", outsideLink(url, label || url) ?? `${label} ${url}`);

const revision = ({ summary, actor, at, reason }) =>
  h("li", h("p", summary || "Its citations or links changed."),
    h("p.quiet.small", `${actorName(actor)}, `, when(at), reason && `. Reason: ${reason}`));

/** `edits` is left out for those who may not edit, and `figures` and `likely` for those who may not see posts. */
export function nodePanel(details, otherParents, edits, figures, likely) {
  const { node, path, children, sources, history, automatic } = details;
  const isProposal = path.length > 0 && !takesSides(path.at(-1));
  const tally = (side) => children.filter((child) => child.relation === side).length;
  const themes = children.length - tally("pro") - tally("con");
  const under = [themes > 0 && count(themes, "theme"), themes < children.length && (takesSides(node) ? `${tally("pro")} pro, ${tally("con")} con` : count(children.length - themes, "proposal"))];
  return [
    path.length > 0 && trail(path),
    h("h2", node.text),
    h("p.quiet", node.relation && (isProposal ? [tag("Proposal"), " "] : [sideTag(node.relation), " its parent. "]),
      children.length > 0 && `Under it: ${under.filter(Boolean).join(", ")}.`),
    figures,
    automatic && h("p.quiet.small", tag("automatic", "accent"), ` Placed by ${automatic}.`),
    flagView(details, edits?.confirm),
    edits?.buttons,
    sources.length > 0 && h("section.field", h("h3", count(sources.length, "source")), h("ul", sources.slice(0, FIRST_SOURCES).map(source)),
      sources.length > FIRST_SOURCES &&
        h("details", h("summary", `${number(sources.length - FIRST_SOURCES)} more`), h("ul", sources.slice(FIRST_SOURCES).map(source)))),
    likely?.screenful,
    section("Also under", otherParents.map(({ relation, text }) => h("li", sideTag(relation), " ", text))),
    section("Citations", node.citations.map(citation)),
    section("History", history.map(revision)),
  ];
}
