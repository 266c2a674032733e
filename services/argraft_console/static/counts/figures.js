// A count in words. Each figure says its grade, and opens its comments.
import { get } from "../open/api.js";
import { mapRoute } from "../parts/context.js";
import { h } from "../parts/dom.js";
import { count, number, percent } from "../parts/format.js";
import { reporting } from "../parts/toast.js";
import { people } from "../parts/voice_list.js";
import { showComments } from "./comments.js";

const NODES_A_REQUEST = 50;

export const isSaid = ({ confirmed, matched }) => confirmed + matched > 0;
export const isExact = ({ low, high }) => low === high;

/** Rounded outwards, so that it claims no more than was found. */
export const range = ({ low, high }) => `${Math.floor(low * 100 + 1e-9)} to ${Math.ceil(high * 100 - 1e-9)}%`;

/** "3 confirmed, 12 matched". */
export const countWords = ({ confirmed, matched }) =>
  [confirmed > 0 && `${number(confirmed)} confirmed`, matched > 0 && `${number(matched)} matched`].filter(Boolean).join(", ");

/** `query` says whose comments they are, and `title` heads their list. */
export function opener(label, title, query) {
  const onclick = (event) => {
    event.stopPropagation();
    return showComments(title, query);
  };
  return h("button.link", { type: "button", onclick: reporting(onclick) }, label);
}

export const gradeLink = (figures, grade, title, query, label = number(figures[grade])) =>
  (figures[grade] ? opener(label, title, { ...query, grade }) : "0");

/** "31% (25 to 38%)". */
export function shareLink(share, title, query) {
  const value = share.said ? opener(percent(share.value), title, { grade: "sampled", ...query }) : "0%";
  return [value, !isExact(share) && h("span.quiet", ` (${range(share)})`)];
}

/** What a share rests on. `all` is how many comments the sample is drawn from now. */
export function baseWords(share, all) {
  const whole = share.of < all ? `the first ${count(share.of, "comment")}` : count(share.of, "comment");
  if (isExact(share)) return `of ${whole}, all read`;
  return `of ${whole}, from ${number(share.base)} read at random${share.skipped ? ` and ${number(share.skipped)} drawn but unread` : ""}`;
}

/** "3 comments confirmed and 12 more matched, by 14 people. 31% (25 to 38%) of 900 comments, from 200 read at random." */
export function figuresLine(figures, all, title, query) {
  const { confirmed, matched, share } = figures;
  const link = (grade, label) => figures[grade] > 0 && gradeLink(figures, grade, title, query, label);
  return [
    link("confirmed", `${count(confirmed, "comment")} confirmed`),
    confirmed > 0 && matched > 0 && " and ",
    link("matched", `${confirmed ? `${number(matched)} more` : count(matched, "comment")} matched`),
    isSaid(figures) ? `, by ${people(figures.confirmed_people + figures.matched_people)}.` : "No comment is known to say it.",
    share && [" ", shareLink(share, title, query), ` ${baseWords(share, all)}.`],
  ];
}

/** A node's own figures, and those with its children where they differ. `counts` is the whole answer. */
export function nodeFigures(counts, node) {
  const own = counts.nodes.find((each) => each.node_id === node.id);
  if (!own) return null;
  const line = (name, figures, more) => h("p", name && h("strong", name), figuresLine(figures, counts.sample.of, node.text, { node_id: node.id, ...more }));
  const family = own.with_children;
  if (!family || (countWords(family) === countWords(own) && family.share?.value === own.share?.value)) return line("", own);
  return [line("Itself: ", own), line(node.relation ? "With the points that support it: " : "With the points under it: ", family, { with_children: true })];
}

/** Says that matched counts are not complete, while they aren't. */
export function readingNote({ second_reading: { passages, read, state } }) {
  if (read === passages) return "";
  if (!read && state === "off") return "The second reading is off, so it has matched nothing.";
  return `The second reading has read ${number(read)} of ${count(passages, "waiting passage")}, so matched counts are not complete, and rank nothing.`;
}

/** What is wrong with the sample, in sentences. */
export const sampleCautions = ({ sample: { skipped, outgrown } }) => [
  skipped > 0 && `${count(skipped, "drawn comment")} ${skipped === 1 ? "was" : "were"} skipped. Until read, they widen the intervals, and many leave no share at all.`,
  outgrown > 0 && `The discussion has outgrown the sample: no share speaks for its last ${count(outgrown, "comment")}. Read on to take them in.`,
].filter(Boolean);

/** A Map of { node, path } by id. */
export async function nodesById(ids) {
  const parts = Array.from({ length: Math.ceil(ids.length / NODES_A_REQUEST) }, (_, at) => ids.slice(at * NODES_A_REQUEST, (at + 1) * NODES_A_REQUEST));
  const answers = await Promise.all(parts.map((part) =>
    get(`${mapRoute}/nodes?${new URLSearchParams([["limit", NODES_A_REQUEST], ...part.map((id) => ["node_ids", id])])}`)));
  return new Map(answers.flatMap(({ nodes }) => nodes).map((placed) => [placed.node.id, placed]));
}
