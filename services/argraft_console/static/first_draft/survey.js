// A survey with several open questions, each of which is drafted in a map of its own.
import { get, path, withQuery } from "../open/api.js";
import { mapId, pageUrl } from "../parts/context.js";
import { h } from "../parts/dom.js";
import { count, number } from "../parts/format.js";

/** The maps of this map's questions, in order, each with its status. */
export async function loadQuestions() {
  const { maps } = await get("/maps");
  const own = maps.filter(({ survey }) => survey === mapId).sort((one, other) => one.survey_place - other.survey_place);
  return Promise.all(own.map(async (map) => ({ ...map, ...await get(path`/maps/${map.id}/status`) })));
}

function question({ id, title, nodes, posts_done: done, posts_waiting: waiting }) {
  const state = waiting ? `Read ${number(done)} of ${count(done + waiting, "answer")}`
    : `${count(done, "answer")}, ${nodes > 1 ? `and a map of ${count(nodes, "node")}` : "not drafted yet"}`;
  return h("li", h("a", { href: withQuery("/draft", { map: id }) }, title), " ", h("span.quiet.small", state));
}

export const questionList = (questions) => h("section.card.stack", { "aria-label": "Questions" },
  h("h2", `The survey has ${count(questions.length, "question")}`),
  h("p", "Draft a map for each. One report covers them all."),
  h("ol.stack", questions.map(question)),
  h("div.row", h("a.button", { href: pageUrl("/report") }, "Read the report")));
