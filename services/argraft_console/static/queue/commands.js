// Everything that a moderator can do. The keys, the buttons and the list behind ? all come from this table.
import { may, pageUrl } from "../parts/context.js";
import { h } from "../parts/dom.js";
import { tell } from "../parts/forms.js";
import { reporting } from "../parts/toast.js";
import * as dialogs from "./dialogs.js";

const KEY_NAMES = { ArrowDown: "↓", ArrowUp: "↑", Escape: "Esc" };

/** A command has `keys`, `help` and `run(key)`; `when` if it isn't always on; `label` if it has a button. */
export function commandsOf(review, toolbar) {
  const { queue } = review;
  const one = () => may("moderate") && review.row?.open && !queue.checked.length;
  const some = () => one() || queue.checked.length > 0;
  const rows = () => (queue.checked.length ? queue.checked : [review.row]);
  const repeats = () => rows().filter((row) => row.suggestion.duplicate_of);
  const allRepeat = () => repeats().length === rows().length;
  const edit = (change) => (key) => {
    change(review.row, key);
    review.changed();
  };
  const check = (checked) => edit(() => queue.rows.forEach((row) => (row.checked = checked)));

  const accept = {
    keys: ["a"], label: "Accept", help: "Accept under the chosen parent", when: some, decides: true,
    run: () => review.decide(rows(), "Accepted", (row) => row.draft.acceptance(row.suggestion)),
  };
  const merge = {
    keys: ["m"], label: "Merge", help: "Merge into the node that it repeats", decides: true,
    when: () => one() || (some() && repeats().length > 0),
    run: () => repeats().length
      ? review.decide(repeats(), "Merged", (row) => ({ kind: "merge", into_id: row.suggestion.duplicate_of }))
      : dialogs.mergeInto(review),
  };
  const untouched = ({ draft }) => !(draft.candidateId || draft.other || draft.side || draft.wording);
  const suggested = () => (allRepeat() && rows().every(untouched) ? merge : accept);
  accept.primary = () => suggested() === accept;
  merge.primary = () => suggested() === merge;

  const commands = [
    { keys: ["Enter"], help: "Do what is suggested: accept, or merge a repeat", when: some, decides: true, run: () => suggested().run() },
    accept,
    merge,
    { keys: ["M"], help: "Merge into a node that you search for", when: one, decides: true, run: () => dialogs.mergeInto(review) },
    { keys: ["r"], label: "Reject", help: "Reject, with a reason", when: some, decides: true, run: () => dialogs.reject(review, rows()) },
    {
      keys: [..."12345"], help: "Choose a candidate", when: () => may("moderate") && review.row?.open,
      run: edit(({ draft, suggestion: { candidates } }, key) => candidates[key - 1] && draft.choose(candidates[key - 1].node_id)),
    },
    { keys: ["f"], label: "Flip", help: "Flip the side", when: one, run: edit((row) => row.draft.flip(row.suggestion)) },
    { keys: ["e"], label: "Reword", help: "Reword", when: one, run: () => dialogs.reword(review) },
    { keys: ["p"], label: "Find parent", help: "Search for another parent", when: one, run: () => dialogs.findParent(review) },
    { keys: ["n"], label: "New parent", help: "Create a missing parent", when: one, decides: true, run: () => dialogs.newParent(review) },
    { keys: ["s", "j", "ArrowDown"], label: "Skip", help: "Skip to the next", when: () => review.row, repeats: true, run: () => review.step(1) },
    { keys: ["k", "ArrowUp"], help: "Back to the one before", repeats: true, run: () => review.step(-1) },
    { keys: ["u"], label: "Undo", help: "Undo, as often as you like", when: () => queue.canUndo, run: () => review.undo() },
    { keys: ["x"], help: "Select, to decide several at once", when: () => may("moderate") && review.row?.open, run: edit((row) => (row.checked = !row.checked)) },
    { keys: ["X"], help: "Select the whole list", when: () => may("moderate"), run: check(true) },
    { keys: ["Escape"], label: "Select none", help: "Select none", when: () => queue.checked.length > 0, run: check(false) },
    { keys: ["."], help: "Show the new suggestions", run: () => review.reload(review.row?.open && review.row.id) },
    { keys: ["[", "]"], help: "The lane before, or after", run: (key) => toolbar.stepLane(key === "]" ? 1 : -1) },
    { keys: ["/"], help: "Search", run: () => toolbar.search.focus() },
    { keys: ["v"], help: "See the candidates on the map", when: () => review.row, run: () => location.assign(pageUrl("/map", { suggestion: review.row.id })) },
    { keys: ["?"], help: "List the keys", run: () => tell("Keys", h("dl.keys", commands.map(helpLine))) },
  ];
  return commands;
}

const keyCap = (key) => h("kbd", KEY_NAMES[key] ?? key);
const helpLine = ({ keys, help }) => [h("dt", keys.map(keyCap)), h("dd", help)];
const isOn = (command) => !command.when || command.when();

/** Returns press(key), which runs a key's command if it is on. */
export function listen(commands, review) {
  const find = (key) => commands.find((command) => command.keys.includes(key) && isOn(command));
  const press = reporting((key) => {
    const command = find(key);
    if (command && !(command.decides && review.busy)) return command.run(key);
  });
  addEventListener("keydown", (event) => {
    const { key } = event;
    // A dialog keeps the focus for a moment after it has closed.
    const target = event.target.closest("dialog") ? document.body : event.target;
    if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented) return;
    if (document.querySelector("dialog[open], :popover-open") || target.matches("select")) return;
    if (target.matches("input:not([type=checkbox])")) return void (["Enter", "Escape"].includes(key) && target.blur());
    if (key === "Enter" && target.closest("a, button")) return;
    const command = find(key);
    if (!command) return;
    event.preventDefault();
    // A key held down must not decide the whole queue.
    if (!event.repeat || command.repeats) press(key);
  });
  return press;
}

export const buttons = (commands, press) =>
  commands.filter((command) => command.label && isOn(command)).map(({ keys: [key], label, primary }) =>
    h(primary?.() ? "button.primary" : "button", { onclick: () => press(key), "data-key": key }, label, keyCap(key)));
