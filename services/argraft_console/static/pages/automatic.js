import { get, post } from "../open/api.js";
import { sentence } from "../open/messages.js";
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
const WILL = {
  accept: ["New nodes", "It adds a point to the map where the queue offers it, with the first voices that are matched to its wording."],
  merge: ["Repeats", "It makes a voice a source of the node that it is matched to. This is earned in auto mode, by spot checks."],
};

function promise(kind, status) {
  const [{ state, message }, [title, will]] = [status[kind], WILL[kind]];
  const [label, tone] = STATES[state] ?? [status.active ? "running" : "ready", "pro"];
  return h("section.card.stack", h("div.row", h("h2.grow", title), tag(label, tone)), h("p.quiet", will), h("p", message));
}

function summary(status) {
  const { active, target, checks_waiting, placed_last_hour, hourly_limit, sample_share, held_up } = status;
  const settings = may("moderate") && h("a", { href: pageUrl("/settings") }, "Change the mode or the target");
  return [
    h("p", active ? "This map is in auto mode. " : "This map is not in auto mode, so nothing is placed. ",
      status.accept.state === "holds" ? `Your decisions show that you would keep ${percent(target)} of what it adds. `
        : `It starts once your decisions show that you would keep ${percent(target)} of what it does. To get there, work through the points from the top. `,
      settings),
    held_up && h("p.notice", held_up),
    promise("accept", status),
    promise("merge", status),
    active && h("p.quiet", `While it runs, ${percent(sample_share)} of what it would place comes to you as spot checks. `,
      h("a", { href: pageUrl("/points", { only: "checks" }) }, `${count(checks_waiting, "check")} waiting`),
      `. In the last hour it placed ${number(placed_last_hour)}, of ${number(hourly_limit)} at most.`),
  ];
}

function place({ kind, node: { node, path } }) {
  const where = kind === "merge" ? [tag("source of", "accent"), " ", shorten(node.text, 120)]
    : [node.relation && sideTag(node.relation), " ", shorten(path.at(-1)?.text ?? "", 120)];
  return h("p.prose", where, " ", h("a.small", { href: pageUrl("/map", { node: node.id }) }, "Open"));
}

function undoSince(afterwards) {
  const hourAgo = new Date(Date.now() - 3600000 - new Date().getTimezoneOffset() * 60000).toISOString().slice(0, 16);
  const since = field("Since", h("input", { type: "datetime-local", name: "since", required: true, value: hourAgo }),
    "Their voices go back to the queue, and then wait for a person. A node that people have changed or built on stays.");
  ask("Undo automatic placements", since, "Undo them", async (values) => {
    let [undone, stayed, before_action_id] = [0, [], 0];
    do {
      const answer = await post(`${mapRoute}/auto/undo`, { since: new Date(values.since).toISOString(), before_action_id });
      [undone, stayed, before_action_id] = [undone + answer.undone, [...stayed, ...answer.refusals], answer.next_before_action_id];
    } while (before_action_id);
    toast(`Undid ${count(undone, "placement")}.${stayed.length ? ` ${stayed.length} stayed: ${sentence(stayed[0].reason)}` : ""}`,
      { failure: stayed.length > 0 });
    await afterwards();
  });
}

export default async function (main) {
  const [state, body] = [h("div.stack"), h("tbody")];
  const showState = async () => fill(state, summary(await get(`${mapRoute}/auto`)));
  const reload = () => Promise.all([showState(), list.reload()]);
  const row = (action) => cells(when(action.entry.decided_at), h("p.prose", shorten(wordingOf(action.entry.suggestion), 200) || "Its post was deleted."),
    place(action), number(action.voices), may("moderate") && undoButton(action, reload));
  const list = pagedList({
    frame: table("Automatic placements", ["When", "Argument", "Place", "Voices", h("span.unseen", "Undo")], body),
    body,
    async load(before_action_id) {
      const page = await get(`${mapRoute}/auto/placements`, { before_action_id });
      return { rows: page.actions.map(row), next: page.next_before_action_id };
    },
    nothing: () => empty("Nothing was placed automatically", "Each automatic placement is listed here, with a way to undo it."),
  });
  const { version } = await get(`${mapRoute}/settings`);
  await reload();
  const light = follow(version, throttled(REFRESH_MS, () => (list.extended ? showState() : reload())));
  const undoing = may("moderate") && h("button", { onclick: () => undoSince(reload) }, "Undo since…");
  fill(main, h("div.page", heading("Automatic mode", light, undoing), state, list.element));
}
