// How much of the discussion the map covers, which nodes are said most, and how often the first offer was right.
import { get } from "../open/api.js";
import { mapRoute, pageUrl } from "../parts/context.js";
import { h } from "../parts/dom.js";
import { count, number, percent } from "../parts/format.js";
import { plot } from "../parts/plot.js";
import { supportWords } from "../parts/voice_list.js";
import { cells, table } from "../parts/widgets.js";

const MOST_SAID = 5;

function covered({ confirmed, likely, uncovered, rejected, share }) {
  if (share == null) return h("p.quiet", "No post has made an argument yet.");
  const parts = [
    ["confirmed", confirmed, `${number(confirmed)} confirmed as a node's sources`],
    ["likely", likely, `about ${number(Math.round(likely))} more that probably restate a node`],
    ["uncovered", uncovered, [`about ${number(Math.round(uncovered))} that the map lacks: `, h("a", { href: pageUrl("/points") }, "see the points")]],
  ];
  return [
    h("p.answer", h("strong", `${likely ? "About " : ""}${percent(share)}`), ` of ${count(Math.round(confirmed + likely + uncovered), "argument")}`),
    h("div.shares", { "aria-hidden": "true" }, parts.map(([name, size]) => h(`span.${name}`, { "--size": size }))),
    h("ul.legend", parts.map(([name, , words]) => h(`li.${name}`, words))),
    rejected > 0 && h("p.quiet.small", `Not counted: ${number(rejected)} rejected.`),
  ];
}

async function mostSaid(support) {
  const said = support.filter(supportWords).slice(0, MOST_SAID);
  if (!said.length) return null;
  const { nodes } = await get(`${mapRoute}/nodes?${new URLSearchParams(said.map(({ node_id }) => ["node_ids", node_id]))}`);
  const texts = new Map(nodes.map(({ node }) => [node.id, node.text]));
  return h("section.card.stack.most-said", h("h2", "What people say most"), h("ol", said.map((each) =>
    h("li", h("a.clamp", { href: pageUrl("/map", { node: each.node_id }) }, texts.get(each.node_id)), h("span.quiet.small", supportWords(each))))));
}

function firstOffers(stretches) {
  if (!stretches.length) return null;
  const line = (title, name) => plot(title, stretches.map((each) => ({ label: `${number(each.decided)} decided`, value: each[name] })), { top: 1, format: percent });
  return [
    h("h2", "How often the first offer was right"),
    h("div.columns", line("The side", "side"), line("The repeat", "repeat"),
      h("div.stack", h("p.quiet", "Each decision teaches this map. The side counts for every voice that was accepted or merged, " +
        "and the repeat for those merged into a node that was already there."),
      h("details", h("summary", "First offers, as a table"),
        table("First offers", ["Decided", "Side", "Repeat"], h("tbody", stretches.toReversed().map(({ decided, side, repeat }) =>
          cells(number(decided), percent(side), repeat == null ? "–" : percent(repeat)))), "numbers")))),
  ];
}

export async function coverageView() {
  const coverage = await get(`${mapRoute}/coverage`);
  return h("div.stack",
    h("div.columns.even", h("section.card.stack.coverage", h("h2", "How much of the discussion does the map cover?"), covered(coverage)),
      await mostSaid(coverage.nodes)),
    firstOffers(coverage.first_offers));
}
