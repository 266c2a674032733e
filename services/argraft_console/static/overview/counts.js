// How much of the discussion the map holds, which nodes are said most, and how often the software was right.
import { baseWords, figuresLine, gradeLink, readingNote, sampleCautions, shareLink } from "../counts/figures.js";
import { nodeTable } from "../counts/node_table.js";
import { get } from "../open/api.js";
import { mapRoute, may, pageUrl } from "../parts/context.js";
import { h } from "../parts/dom.js";
import { count, number, percent } from "../parts/format.js";
import { plot } from "../parts/plot.js";
import { people } from "../parts/voice_list.js";
import { cells, table } from "../parts/widgets.js";

const SIDES = { pro: "A point for", con: "A point against" };

function covered(counts) {
  const { comments, placed, sides } = counts;
  if (!comments) return h("p.quiet", "There is no comment yet.");
  const graded = (grade, words) => [grade, placed[grade], [gradeLink(placed, grade, "Comments that make a point of the map", {}, `${number(placed[grade])} ${grade}`), words]];
  const others = comments - placed.confirmed - placed.matched;
  const parts = [
    graded("confirmed", `${placed.confirmed ? "" : " confirmed"} by a person as making a point of the map`),
    graded("matched", `${placed.matched ? "" : " matched"} to one by the software`),
    ["uncovered", others, [`${number(others)} with neither: `, h("a", { href: pageUrl("/points") }, "see the points")]],
  ];
  return [
    h("p.answer", h("a", { href: pageUrl("/posts") }, h("strong", number(comments))), ` comment${comments === 1 ? "" : "s"}, by ${people(counts.people)}`),
    h("div.shares", { "aria-hidden": "true" }, parts.map(([name, size]) => h(`span.${name}`, { "--size": size }))),
    h("ul.legend", parts.map(([name, , words]) => h(`li.${name}`, words))),
    Object.entries(SIDES).map(([side, name]) => sides[side] && h("p.small", h("strong", `${name}: `), figuresLine(sides[side], counts.sample.of, name, { side }))),
    sides.pro && sides.con && h("p.quiet.small", "A comment may do both, so this is no vote."),
    readingNote(counts) && h("p.quiet.small", readingNote(counts)),
  ];
}

function sampled(counts) {
  const { read, lacking, checks: { comments, right, wrong, missed }, sample } = counts;
  return [
    h("p", read ? `A person has read ${count(read, "whole comment")}.` : "Nobody has read a sample, so there is no percentage.",
      may("moderate") && [" ", h("a", { href: pageUrl("/sample") }, read ? "Read on" : "Read one")]),
    sampleCautions(counts).map((words) => h("p.notice", words)),
    lacking && h("p", h("strong", "Only a point that the map lacked: "), shareLink(lacking, "Comments that the map lacked", { grade: "lacking" }),
      ` ${baseWords(lacking, sample.of)}.`),
    right + wrong + missed > 0 && h("p", `In ${count(comments, "comment")} that both read, ${number(right)} of the software's ${number(right + wrong)} `,
      `matches were right. It missed ${number(missed)} of the ${count(right + missed, "point")} that the person found.`),
  ];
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

export async function countsView() {
  const [counts, { stretches }] = await Promise.all([get(`${mapRoute}/counts`), get(`${mapRoute}/first-offers`)]);
  return h("div.stack",
    h("div.columns.even", h("section.card.stack.coverage", h("h2", "How much of the discussion is on the map?"), covered(counts)),
      h("section.card.stack.sampled", h("h2", "What does the sample say?"), sampled(counts))),
    await nodeTable(counts),
    firstOffers(stretches));
}
