// A draft that waits: its notes, its outline, and what can be done with it as a whole.
import { isOpenMap } from "../parts/context.js";
import { fill, h } from "../parts/dom.js";
import { count } from "../parts/format.js";
import { ask, field, form } from "../parts/forms.js";
import { reporting } from "../parts/toast.js";
import { editor } from "./editor.js";
import { StoredDraft } from "./stored_draft.js";
import { themeNames } from "./theme_names.js";

const POLL_MS = 4000;

export const askForTheme = (add) =>
  ask("Add a theme", field("Its name", h("input", { name: "text", required: true, autocomplete: "off" })), "Add", ({ text }) => add(text));

/** `redraft(afresh)` makes another, and `onGone` hears that this one was taken, here or elsewhere. */
export function draftView(first, redraft, onGone) {
  const names = new Map();
  const draft = new StoredDraft(first, show);
  const outline = editor(draft, names);
  const news = h("div.stack", { role: "status" });
  const take = h("button.primary");
  const button = (label, onclick) => h("button", { type: "button", onclick: reporting(onclick) }, label);
  const isShown = () => outline.element.isConnected;
  let timer;

  function show() {
    const { nodes, newer, unread } = draft.now;
    if (!nodes.length) return isShown() && reporting(onGone)();
    outline.render();
    fill(take, `Take ${count(nodes.filter((node) => !node.in_map && draft.isTaken(node)).length, "node")} into the map`);
    fill(news,
      newer > 0 && h("p.notice", `${count(newer, "comment")} came after this draft was made. “Draft again” takes them in, and keeps your corrections.`),
      unread > 0 && h("p.quiet", `The second reading has ${count(unread, "comment")} left to read, so matched counts are not complete.`),
      draft.newlyMatched > 0 && h("p.row", `It has matched ${count(draft.newlyMatched, "comment")} since you opened the draft.`,
        button("Tick them", () => draft.tickNewlyMatched())));
    clearTimeout(timer);
    if (unread) timer = setTimeout(reload, POLL_MS);
  }

  // A look that fails loses nothing, and the next change says why.
  const reload = () => isShown() && draft.reload().catch(() => null);
  addEventListener("focus", reload);
  addEventListener("beforeunload", (event) => isShown() && (draft.isSaving || outline.isUnsent()) && event.preventDefault());

  async function again(afresh) {
    await outline.sendTyped();
    await draft.settled();
    await redraft(afresh);
  }

  const startAfresh = () => ask("Start afresh", h("p", "This drops every correction to the draft, yours and anybody else's. It can't be undone."),
    "Drop the corrections", () => again(true), { danger: true });

  show();
  return [
    first.notes.map((note) => h("p.notice", note)),
    h("p", "Nothing is in the map until you take it, and your corrections are saved as you go. Reword, move or untick any point. "
      + "Under each, leave ticked only the comments that say it: they will count as confirmed, and may be quoted."),
    h("div.row", isOpenMap && button("Add a theme", () => askForTheme((text) => draft.addTheme(text))),
      button("Draft again", () => again(false)), button("Start afresh", startAfresh)),
    news,
    themeNames(first.nodes, names, () => draft.isSaving || outline.render()),
    form(outline.element, take, async () => {
      await outline.sendTyped();
      await draft.take();
      await onGone();
    }),
  ];
}
