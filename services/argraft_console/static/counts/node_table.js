// The most said nodes with their figures, for all comments or for each value of an attribute.
import { get } from "../open/api.js";
import { mapRoute, pageUrl } from "../parts/context.js";
import { fill, h } from "../parts/dom.js";
import { count, number } from "../parts/format.js";
import { choice } from "../parts/forms.js";
import { reporting } from "../parts/toast.js";
import { table } from "../parts/widgets.js";
import { baseWords, gradeLink, isSaid, nodesById, shareLink } from "./figures.js";

const STEP = 10;

/** A row for each node's own figures. A theme is said through its proposals, so its row takes them in, and says so. */
function rowsOf(counts, placed) {
  return counts.nodes.filter((each) => placed.has(each.node_id)).map(({ node_id }) => {
    const { node } = placed.get(node_id);
    const withChildren = !node.relation;
    const pick = (own) => (withChildren && own.with_children) || own;
    return {
      node,
      query: { node_id, with_children: withChildren },
      figuresIn: ({ nodes }) => pick(nodes.find((each) => each.node_id === node_id)),
      head: h("th", { scope: "row" }, h("a.clamp", { href: pageUrl("/map", { node: node_id }) }, node.text),
        withChildren && h("span.quiet.small", "with the points under it")),
    };
  });
}

function wholeTable(counts, rows) {
  const hasShares = counts.nodes.some((each) => each.share);
  return table("What comments say most", ["Point", "Confirmed", "Matched", "People", ...(hasShares ? ["Share of comments"] : [])],
    h("tbody", rows.map(({ node, query, figuresIn, head }) => {
      const figures = figuresIn(counts);
      const { share } = figures;
      return h("tr", head, ["confirmed", "matched"].map((grade) => h("td", gradeLink(figures, grade, node.text, query))),
        h("td", number(figures.confirmed_people + figures.matched_people)),
        hasShares && h("td", share ? [shareLink(share, node.text, query), h("div.quiet.small", baseWords(share, counts.sample.of))] : "Too few read"));
    })), "numbers");
}

function groupsTable({ groups }, rows, by) {
  const head = ({ value, comments, read }) => [value || "Not given", h("div.small", `${count(comments, "comment")}, ${number(read)} read`)];
  const cell = ({ node, query, figuresIn }, group) => {
    const [figures, own] = [figuresIn(group), { ...query, by, value: group.value }];
    const link = (grade) => figures[grade] > 0 && h("div.small", gradeLink(figures, grade, node.text, own, `${number(figures[grade])} ${grade}`));
    return h("td", figures.share && h("div", shareLink(figures.share, node.text, own), h("div.quiet.small", `of ${number(figures.share.base)} read`)),
      isSaid(figures) ? [link("confirmed"), link("matched")] : !figures.share && "0");
  };
  return table(`What comments say most, by ${by}`, ["Point", ...groups.map(head)],
    h("tbody", rows.map((row) => h("tr", row.head, groups.map((group) => cell(row, group))))), "numbers");
}

export async function nodeTable(whole) {
  let [counts, by, most] = [whole, "", STEP];
  const body = h("div.stack");
  const saidNodes = () => counts.nodes.filter((each) => isSaid(each.with_children ?? each));
  if (!saidNodes().length) return null;

  async function show() {
    const said = saidNodes();
    const rows = rowsOf(counts, await nodesById(said.slice(0, most).map((each) => each.node_id)));
    const more = reporting(() => {
      most *= 3;
      return show();
    });
    fill(body, by ? groupsTable(counts, rows, by) : wholeTable(counts, rows),
      by && h("p.quiet.small", "A group has a share once ten of its comments are read in the sample. Among many small groups, some will differ by chance alone."),
      said.length > most && h("div.row", h("button", { onclick: more }, "Show more")));
  }

  const onchange = reporting(async ({ target }) => {
    const { value } = target;
    const answer = await get(`${mapRoute}/counts`, { by: value });
    if (value !== target.value) return;
    [counts, by] = [answer, value];
    await show();
  });
  await show();
  const options = Object.fromEntries([["", "All comments"], ...whole.attributes.map((name) => [name, `By ${name}`])]);
  return h("section.stack.most-said",
    h("div.row", h("h2.grow", "What comments say most"), whole.attributes.length > 0 && choice({ "aria-label": "Break down", onchange }, options, "")), body);
}
