import { apiUrl, get, path, post, send } from "../open/api.js";
import { sentence } from "../open/messages.js";
import { askForConnector, KINDS } from "../parts/connector_form.js";
import { fill, h } from "../parts/dom.js";
import { count, duration, shorten, when } from "../parts/format.js";
import { ask, tell } from "../parts/forms.js";
import { explain, reporting } from "../parts/toast.js";
import { empty, heading, tag } from "../parts/widgets.js";

const REFRESH_MS = 3000;
const TONES = { ok: "pro", running: "accent", throttled: "warn", failing: "con" };
const ADDING = { discourse: "Follow a forum", feed: "Follow a feed", webhook: "Send webhooks" };

const hookAddress = (id) => location.origin + apiUrl(path`/hooks/discourse/${id}`);

function showSecret({ connector: { id, setup }, secret }) {
  if (!secret) return;
  const forum = setup.kind === "discourse";
  tell(forum ? "Add this webhook in Discourse" : "The webhook's secret",
    forum && [h("p", "Among the admin's webhooks, choose JSON, and all post events and topic events."),
      h("h3", "Payload URL"), h("pre", hookAddress(id)), h("h3", "Secret")],
    h("pre.secret", secret),
    h("p.quiet", !forum && "Check each delivery with it, as Standard Webhooks describes. ", "It is not shown again."));
}

function routeWords({ map_id, topic_id, category_id }) {
  if (topic_id) return `topic ${topic_id} to ${map_id}`;
  return category_id ? `category ${category_id} to ${map_id}` : map_id;
}

function nextRun(time) {
  const seconds = (new Date(time) - Date.now()) / 1000;
  if (seconds < -90) return "Overdue: is the connectors service running?";
  return seconds < 90 ? "Within 90 s" : `In ${duration(seconds)}`;
}

function facts({ id, setup, state, handled, backlog, last_hook_at, last_success_at, next_run_at }) {
  const sends = setup.kind === "webhook";
  const known = {
    Address: shorten(setup.url, 120),
    Maps: setup.routes.map(routeWords).join(", ") || "All",
    ...(setup.kind === "discourse" && { "Payload URL": hookAddress(id), "Last webhook": when(last_hook_at) ?? "None yet" }),
    [sends ? "Delivered" : "Taken in"]: sends ? count(handled, "event") : `${count(handled, "version")} of posts`,
    Waiting: backlog > 0 && count(backlog, "event"),
    "Last success": when(last_success_at),
    "Next run": next_run_at && state !== "running" && nextRun(next_run_at),
  };
  return h("dl.facts", Object.entries(known).map(([name, value]) => value && [h("dt.quiet", name), h("dd", [value])]));
}

export default async function (main) {
  const { maps } = await get("/maps");
  const list = h("div.stack");
  const cards = new Map();

  const add = (kind) => askForConnector(ADDING[kind], "Add", { setup: { kind } }, maps, async (body) => {
    showSecret(await post("/connectors", { ...body, kind }));
    await reload();
  });

  /** Its buttons stay in place while its state is redrawn, so that they keep the focus. */
  function newCard(id) {
    const route = path`/connectors/${id}`;
    const then = (action) => async (...given) => {
      await action(...given);
      await reload();
    };
    const button = (label, action) => h("button", { onclick: reporting(action) }, label);
    const state = h("div.stack");
    const run = button("Run now", then(() => post(`${route}/run`)));
    const pause = button("", then(() => send("PATCH", route, { enabled: !connector.setup.enabled })));
    const renew = button("New secret", () => ask("Make a new secret", h("p", "The present one stops working at once."),
      "Make it", async () => showSecret(await post(`${route}/secret`))));
    const change = button("Change", () =>
      askForConnector(`Change ${connector.setup.name}`, "Save", connector, maps, then((body) => send("PATCH", route, body))));
    const remove = button("Delete", () => ask(`Delete ${connector.setup.name}`, h("p", connector.setup.kind === "webhook"
      ? "Events that are waiting will not be sent."
      : "The posts that it brought stay. Their later edits and deletions will be missed."), "Delete", then(() => send("DELETE", route))));
    remove.classList.add("danger");
    const element = h("article.card.stack", state, h("div.row", run, pause, change, renew, remove));
    let connector;

    function show(now) {
      const { setup, last_error, last_error_at, missing_map_ids } = (connector = now);
      const current = now.state === "failing" || !(new Date(now.last_success_at ?? 0) > new Date(last_error_at));
      const drawn = h("div.stack",
        h("div.row", h("h2.grow", setup.name), tag(KINDS[setup.kind]), tag(now.state, TONES[now.state])),
        facts(now),
        missing_map_ids.length > 0 && h("p.notice", `There is no longer a map ${missing_map_ids.join(", ")}.`),
        last_error && h(current ? "p.notice.failure" : "p.quiet.small", "Last error, ", when(last_error_at), `: ${sentence(last_error)}`));
      if (!drawn.isEqualNode(state.firstChild)) fill(state, drawn);
      pause.textContent = setup.enabled ? "Pause" : "Resume";
      run.hidden = !setup.enabled || (setup.kind === "discourse" && !setup.poll_seconds);
      renew.hidden = setup.kind === "feed";
      return element;
    }
    return show;
  }

  const nothing = empty("No connectors yet", maps.length
    ? "A connector follows a forum or a feed, or tells another system of suggestions and changes."
    : "Import a map first, for the posts to go to.");

  async function reload() {
    const { connectors } = await get("/connectors");
    for (const { id } of connectors) if (!cards.has(id)) cards.set(id, newCard(id));
    const shown = connectors.length ? connectors.map((each) => cards.get(each.id)(each)) : [nothing];
    if (shown.length !== list.children.length || shown.some((each, at) => each !== list.children[at])) fill(list, shown);
  }

  await reload();
  const stale = h("p.notice.failure", { role: "alert" });
  setInterval(() => document.hidden || reload().then(() => fill(stale), (failure) => fill(stale, explain(failure))), REFRESH_MS);
  fill(main, h("div.page.narrow", heading("Connectors"),
    h("div.row", Object.entries(ADDING).map(([kind, label]) => h("button", { onclick: () => add(kind) }, label))), stale, list));
}
