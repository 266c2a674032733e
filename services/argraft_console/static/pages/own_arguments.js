// A contributor's own arguments, and what became of each.
import { get } from "../open/api.js";
import { mapRoute, pageUrl } from "../parts/context.js";
import { fill, h } from "../parts/dom.js";
import { quoted, when } from "../parts/format.js";
import { empty, heading, pagedList, tag } from "../parts/widgets.js";

const FATES = {
  pending: ["Waiting", "neutral"],
  accepted: ["Accepted", "pro"],
  merged: ["Merged", "accent"],
  rejected: ["Rejected", "con"],
  withdrawn: ["Withdrawn", "warn"],
};

function outcome({ status, node, reason, text }) {
  if (status === "pending") return "A moderator has yet to look at it.";
  if (status === "rejected") return reason ? `Reason: ${reason}` : "The moderator gave no reason.";
  if (status === "withdrawn") return "It was taken out of the queue. You can send it again.";
  if (!node) return "Its node has since been removed from the map.";
  const worded = status === "merged" ? "The map says this already: " : "The map has it as ";
  return [node.text !== text && `${worded}${quoted(node.text, 300)} `, h("a", { href: pageUrl("/map", { node: node.id }) }, "See it on the map")];
}

const card = (argument) => h("article.card.stack",
  h("div.row", tag(...FATES[argument.status]), h("span.quiet", when(argument.sent_at))),
  h("p.post-text", argument.text),
  h("p.quiet", outcome(argument)));

export default async function (main) {
  const cards = h("div.stack");
  const list = pagedList({
    frame: cards,
    body: cards,
    async load(before) {
      const page = await get(`${mapRoute}/contributions`, { before });
      return { rows: page.arguments.map(card), next: page.next_before };
    },
    nothing: () => empty("You have sent no argument yet", "What you send from ", h("a", { href: pageUrl("/contribute") }, "Contribute"),
      " is listed here, with what became of it."),
  });
  await list.reload();
  fill(main, h("div.page.narrow", heading("Your arguments"), list.element));
}
