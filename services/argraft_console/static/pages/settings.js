import { get, post, send } from "../open/api.js";
import { mapId, mapRoute, may } from "../parts/context.js";
import { fill, h } from "../parts/dom.js";
import { count } from "../parts/format.js";
import { ask, choice, field, form, isEdited } from "../parts/forms.js";
import { follow } from "../parts/live.js";
import { wordingSwitch } from "../parts/machine_wording.js";
import { authors, retention } from "../parts/privacy.js";
import { reporting, toast } from "../parts/toast.js";
import { heading } from "../parts/widgets.js";
import { actorName } from "../parts/words.js";

const MODES = {
  review: "Review: a moderator decides each point",
  auto: "Auto: sure placements are made without a moderator",
  off: "Off: posts are stored, but not mined",
};

const AUTHOR_SIDES = {
  true: "Also by the author's other posts, and whom they answer",
  false: "By the passage alone",
};

function general({ title, thesis, settings }, saved) {
  const share = (name, least, most) =>
    h("input", { type: "number", name, min: least, max: most, step: "any", required: true, value: settings[name] });
  return form([
    field("Title", h("input", { name: "title", value: title, placeholder: thesis })),
    field("Topic", h("input", { name: "topic", value: settings.topic, placeholder: thesis }),
      "What posts are mined about. Empty means the thesis."),
    field("Sensitivity", share("sensitivity", 0, 1), "From 0 to 1. Higher finds more arguments, and more that are not."),
    field("Mode", choice({ name: "mode" }, MODES, settings.mode)),
    field("Target precision", share("target_precision", 0, 1), "In auto mode, how often an automatic placement must be right."),
    field("Pending suggestions for one author", h("input", { type: "number", name: "author_cap", min: 0, required: true, value: settings.author_cap }),
      "Keeps one voice from flooding the queue. 0 means no cap."),
    field("Telling a side", choice({ name: "author_sides" }, AUTHOR_SIDES, String(settings.author_sides)),
      "People mostly keep to one side, and most replies disagree. With only the passage, no author is given a side."),
  ], h("button.primary", "Save"), async (_, edited) => {
    if (!Object.keys(edited).length) return toast("Nothing changed.");
    const author_sides = edited.author_sides && edited.author_sides === "true";
    saved(await send("PATCH", `${mapRoute}/settings`, { ...edited, author_sides }));
    const promised = edited.mode === "auto" && (await get(`${mapRoute}/auto`)).accept.message;
    toast(`Saved. ${promised || "It applies to the posts that come from now on."}`);
  });
}

/** The form follows what others save, but keeps what is being edited here. */
function liveSettings(first) {
  const [card, notice] = [h("section.card"), h("p.notice", { role: "status" })];
  let version;
  const show = (summary) => {
    version = summary.version;
    fill(notice);
    fill(card, general(summary, show));
  };
  show(first);
  const light = follow(version, reporting(async (event) => {
    if (!["settings_changed", "undone"].includes(event.kind) || event.version <= version) return;
    const now = await get(`${mapRoute}/settings`);
    if (now.version <= version) return;
    const before = [...card.querySelectorAll("[name]")];
    const focused = before.indexOf(document.activeElement);
    show(now);
    const controls = [...card.querySelectorAll("[name]")];
    const changed = controls.filter((control, at) => !isEdited(before[at]) && control.value !== before[at].value);
    for (const [at, old] of before.entries()) if (isEdited(old)) controls[at].value = old.value;
    controls[focused]?.focus();
    const labels = changed.map((control) => control.labels[0].firstChild.textContent);
    if (labels.length) fill(notice, `Just changed by ${actorName(event.actor)}: ${labels.join(", ")}.`);
  }));
  return [heading("Settings", light), notice, card];
}

const reprocessing = () => h("section.card.stack", h("h2", "Mine the stored posts again"),
  form(h("p.quiet", "Use this after changing the topic or the sensitivity. What was decided never comes back."),
    h("button", "Reprocess"), async () => {
      const { posts } = await post(`${mapRoute}/reprocess`, {});
      toast(`${count(posts, "post")} will be mined again.`);
    }));

function deletion() {
  const confirm = () => ask("Delete this map", field(`Type its id, ${mapId}, to confirm`, h("input", { name: "id", autocomplete: "off" })),
    "Delete for good", async ({ id }) => {
      if (id !== mapId) throw new Error("That is not this map's id.");
      await send("DELETE", mapRoute);
      location.assign("/maps");
    });
  return h("section.card.stack", h("h2", "Delete the map"),
    h("p.quiet", "Erases the map with its posts, suggestions and audit trail. This can't be undone."),
    h("div.row", h("button.danger", { onclick: confirm }, "Delete…")));
}

export default async function (main) {
  const summary = await get(`${mapRoute}/settings`);
  fill(main, h("div.page.narrow", liveSettings(summary), reprocessing(), await wordingSwitch(), await retention(), may("administer") && await authors(), may("administer") && deletion()));
}
