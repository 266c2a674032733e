// A page's keys, its buttons and the list behind ?, from one table of commands. Typing never runs as commands.
import { h } from "./dom.js";
import { tell } from "./forms.js";
import { reporting, toast } from "./toast.js";

const KEY_NAMES = { ArrowDown: "↓", ArrowUp: "↑", ArrowLeft: "←", ArrowRight: "→", Escape: "Esc" };
const TYPING_PAUSE_MS = 1200;

const keyCap = (key) => h("kbd", KEY_NAMES[key] ?? key);
const isOn = (command) => !command.when || Boolean(command.when());

/** Wrap a control's handler. Focus leaves what was clicked, or the next Enter would press it again. */
export const releasing = (action) => (event) => {
  if (event.detail || event.type === "change") event.currentTarget.blur();
  return action(event);
};

/**
 * A command has `keys`, `help` and `run(key)`. It may have:
 * - `when()`, if it isn't always on, and `offered: false` if this user never has it;
 * - `label` for a button, which may be a function, with `primary()`;
 * - `decides`, to be dropped while `busy()`;
 * - `asks`, if it opens a dialog that people type into at once;
 * - `repeats`, if its key may be held down.
 */
export function keyboard(table, busy = () => false) {
  const help = () => tell("Keys", h("dl.keys", commands.map(({ keys, help }) => [h("dt", keys.map(keyCap)), h("dd", help)])));
  const all = [...table, { keys: ["?"], help: "List the keys", run: help }];
  const commands = all.filter((command) => command.offered !== false);
  const ready = (key) => commands.find((each) => each.keys.includes(key) && isOn(each) && !(each.decides && busy()));
  const press = reporting((key) => ready(key)?.run(key));

  // A letter that is no command, or a dialog that didn't open, means that words are landing on the page.
  const isStray = (key) => {
    const command = all.find((each) => each.keys.includes(key));
    return command ? command.asks && !ready(key) : key.length === 1;
  };
  let typedAt = -Infinity;
  function isTyping({ key, timeStamp }) {
    if (key === "Escape") typedAt = -Infinity;
    if (key.length > 1 && key !== "Enter") return false;
    if (timeStamp - typedAt > TYPING_PAUSE_MS && !isStray(key)) return false;
    typedAt = timeStamp;
    return true;
  }

  addEventListener("keydown", (event) => {
    const { key } = event;
    // A dialog keeps the focus for a moment after it has closed.
    const target = event.target.closest("dialog") ? document.body : event.target;
    if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing || event.defaultPrevented) return;
    if (document.querySelector("dialog[open], :popover-open") || target.matches("select, textarea")) return;
    if (target.matches("input:not([type=checkbox], [type=radio])")) {
      if (["Enter", "Escape"].includes(key)) target.blur();
      return;
    }
    const clicks = key === "Enter" ? target.closest("a, button, summary") : key === " " && target.closest("button, summary, input");
    if (clicks && event.timeStamp - typedAt > TYPING_PAUSE_MS) return;
    if (isTyping(event)) {
      if (clicks) event.preventDefault();
      if (ready(key)) toast("That looked like typing, so it was not taken as keys. Press ? for the keys.");
      return;
    }
    const command = ready(key);
    if (!command) return;
    event.preventDefault();
    // A key held down must not decide the whole queue.
    if (!event.repeat || command.repeats) press(key);
  });

  // A button that is off stays, so that no other moves into its place under a thumb.
  const buttons = new Map(commands.filter(({ label }) => label).map((command) => {
    const [key] = command.keys;
    return [command, h("button", { onclick: releasing(() => press(key)), "data-key": key }, h("span"), keyCap(key))];
  }));

  return {
    /** Run a key's command, if it is on. */
    press,
    buttons: [...buttons.values()],
    /** Bring the buttons up to date. */
    render() {
      for (const [command, button] of buttons) {
        button.firstChild.textContent = command.label.call?.() ?? command.label;
        button.disabled = !isOn(command);
        button.classList.toggle("primary", isOn(command) && Boolean(command.primary?.()));
      }
    },
  };
}
