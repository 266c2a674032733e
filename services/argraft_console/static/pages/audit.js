import { apiUrl, get } from "../open/api.js";
import { mapRoute, may, pageUrl } from "../parts/context.js";
import { fill, h } from "../parts/dom.js";
import { shorten, when } from "../parts/format.js";
import { choice, searchBox } from "../parts/forms.js";
import { reporting } from "../parts/toast.js";
import { askingUndoButton } from "../parts/undo.js";
import { cells, empty, heading, pagedList, table, tag } from "../parts/widgets.js";
import { actorName, spaced } from "../parts/words.js";

const TONES = { suggestion_accepted: "pro", suggestion_merged: "accent", suggestion_rejected: "con", node_removed: "con", undone: "warn" };

const KINDS = {
  suggestion_accepted: "accepted", suggestion_merged: "merged", suggestion_rejected: "rejected", suggestion_reopened: "back in the queue",
  auto_started: "auto mode started", auto_stopped: "auto mode stopped",
  voices_unticked: "unticked", sample_read: "read for the sample", sample_unread: "back in the sample",
};

/** Accepting a suggestion also adds its node, which would say the same twice. */
const standsAlone = ({ kind, action_id, node_id }, _, events) => kind !== "node_added" ||
  !events.some((other) => other.kind === "suggestion_accepted" && other.action_id === action_id && other.node_id === node_id);

export default async function (main) {
  const filters = { decisions_only: "true", actor: "" };
  const download = h("a.button", { download: true }, "Export CSV");
  const filter = (name) => reporting((value) => {
    filters[name] = value;
    return list.reload();
  });

  function row(event, at, events) {
    const href = event.node_id ? pageUrl("/map", { node: event.node_id }) : event.post_id && pageUrl("/posts", { post: event.post_id });
    // One undo takes back a whole action, so only its first line offers it.
    const first = event.action_id !== events[at - 1]?.action_id;
    return cells(when(event.at), actorName(event.actor), tag(KINDS[event.kind] ?? spaced(event.kind), TONES[event.kind]),
      [event.text && h("p.prose", shorten(event.text, 200), " ", href && h("a.small", { href }, "Open")),
        event.statement && h(event.text ? "p.prose.quiet.small" : "p.prose", event.statement)],
      // The reason of a change of settings only names them.
      event.kind !== "settings_changed" && event.reason,
      first && event.undoable && may("moderate") && askingUndoButton(event, list.reload));
  }

  const body = h("tbody");
  const list = pagedList({
    frame: table("The audit trail", ["When", "Who", "What", "Text", "Reason", h("span.unseen", "Undo")], body),
    body,
    async load(before_version) {
      download.href = apiUrl(`${mapRoute}/audit.csv`, filters);
      const page = await get(`${mapRoute}/audit`, { ...filters, before_version });
      return { rows: page.events.filter(standsAlone).map(row), next: page.next_before_version };
    },
    nothing: () => empty("Nothing here", "Each decision and each change to the map is listed, with who made it and why."),
  });
  await list.reload();
  fill(main, h("div.page", heading("Audit trail", download),
    h("div.row", searchBox("Who", "", filter("actor")),
      choice({ "aria-label": "Events", onchange: ({ target }) => filter("decisions_only")(target.value) },
        { true: "Decisions, edits and erasures", false: "Every event" })),
    list.element));
}
