import { get, post } from "../open/api.js";
import { plainWords } from "../open/messages.js";
import { mapRoute, may, pageUrl } from "../parts/context.js";
import { fill, h } from "../parts/dom.js";
import { count, number, percent, shorten, when } from "../parts/format.js";
import { ask, field } from "../parts/forms.js";
import { follow, throttled } from "../parts/live.js";
import { toast } from "../parts/toast.js";
import { undoButton } from "../parts/undo.js";
import { cells, empty, heading, pagedList, sideTag, table, tag } from "../parts/widgets.js";
import { wordingOf } from "../parts/words.js";

const REFRESH_MS = 2000;
const STATES = {
  too_few: ["needs decisions", "neutral"],
  out_of_reach: ["out of reach", "warn"],
  stopped: ["stopped", "con"],
  new_model: ["paused", "warn"],
};

function promise(title, { state, message, bound, coverage }, { active }) {
  const [label, tone] = STATES[state] ?? [active ? "running" : "ready", "pro"];
  return h("section.card.stack", h("div.row", h("h2.grow", title), tag(label, tone)), h("p", message),
    state === "holds" && h("p.quiet", `Its lower bound is ${percent(bound)}, and ${percent(coverage)} of the sure suggestions reach that score.`));
}

function summary(status) {
  const { active, target, confidence, checks_waiting, placed_last_hour, hourly_limit, sample_share, held_up } = status;
  const settings = may("moderate") && h("a", { href: pageUrl("/settings") }, "Change the mode or the target");
  return [
    h("p", active ? "This map is in auto mode. " : "This map is not in auto mode, so nothing is placed. ",
      `The target is ${percent(target)}, promised with ${percent(confidence)} confidence. `, settings),
    held_up && h("p.notice", held_up),
    promise("New nodes", status.accept, status),
    promise("Repeats, merged as sources", status.merge, status),
    active && h("p.quiet", `${percent(sample_share)} of what could be placed goes to review as spot checks. `,
      h("a", { href: pageUrl("/queue") }, `${count(checks_waiting, "check")} waiting`),
      `. In the last hour it placed ${number(placed_last_hour)}, of ${number(hourly_limit)} at most.`),
  ];
}

function place({ kind, entry: { suggestion, node_id } }) {
  const [best] = suggestion.candidates;
  return h("p.prose", kind === "merge" ? tag("source", "accent") : [sideTag(best.relation), " ", shorten(best.text, 120)],
    " ", h("a.small", { href: pageUrl("/map", { node: node_id }) }, "Open"));
}

function undoSince(afterwards) {
  const hourAgo = new Date(Date.now() - 3600000 - new Date().getTimezoneOffset() * 60000).toISOString().slice(0, 16);
  const since = field("Since", h("input", { type: "datetime-local", name: "since", required: true, value: hourAgo }),
    "Their suggestions go back to the queue. A node that people have changed or built on stays.");
  ask("Undo automatic placements", since, "Undo them", async (values) => {
    let [undone, stayed, before_action_id] = [0, [], 0];
    do {
      const answer = await post(`${mapRoute}/auto/undo`, { since: new Date(values.since).toISOString(), before_action_id });
      [undone, stayed, before_action_id] = [undone + answer.undone, [...stayed, ...answer.refusals], answer.next_before_action_id];
    } while (before_action_id);
    toast(`Undid ${count(undone, "placement")}.${stayed.length ? ` ${stayed.length} stayed: ${plainWords(stayed[0].reason)}` : ""}`,
      { failure: stayed.length > 0 });
    await afterwards();
  });
}

export default async function (main) {
  const [state, body] = [h("div.stack"), h("tbody")];
  const showState = async () => fill(state, summary(await get(`${mapRoute}/auto`)));
  const reload = () => Promise.all([showState(), list.reload()]);
  const row = (action) => cells(when(action.entry.decided_at), h("p.prose", shorten(wordingOf(action.entry.suggestion), 200)),
    place(action), h("span.small", action.entry.suggestion.models.placer), may("moderate") && undoButton(action, reload));
  const list = pagedList({
    frame: table("Automatic placements", ["When", "Argument", "Place", "Model", h("span.unseen", "Undo")], body),
    body,
    async load(before_action_id) {
      const page = await get(`${mapRoute}/auto/placements`, { before_action_id });
      return { rows: page.actions.map(row), next: page.next_before_action_id };
    },
    nothing: () => empty("Nothing was placed automatically", "Each automatic placement is listed here, with its model and a way to undo it."),
  });
  const { version } = await get(`${mapRoute}/settings`);
  await reload();
  const light = follow(version, throttled(REFRESH_MS, () => (list.extended ? showState() : reload())));
  const undoing = may("moderate") && h("button", { onclick: () => undoSince(reload) }, "Undo since…");
  fill(main, h("div.page", heading("Automatic mode", light, undoing), state, list.element));
}
