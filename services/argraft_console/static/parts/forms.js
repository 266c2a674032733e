// Forms and dialogs. When sending fails, they say why and keep what was typed.
import { fill, h } from "./dom.js";
import { kept } from "./kept.js";
import { explain, toast } from "./toast.js";

export const field = (label, control, hint) =>
  h("label.field", h("span", label), control, hint && h("span.quiet.small", hint));

export const choice = (attributes, options, chosen) =>
  h("select", attributes, Object.entries(options).map(([value, label]) =>
    h("option", { value, selected: value === chosen }, label)));

/** With none `chosen`, the form can't be sent until one is. */
export const radios = (legend, name, options, chosen) =>
  h("fieldset.row", h("legend", legend), Object.entries(options).map(([value, label]) =>
    h("label.row", h("input", { type: "radio", name, value, required: true, checked: value === chosen }), label)));

/** Calls `search` once typing pauses, and at once on Enter. */
export function searchBox(label, value, search) {
  let timer;
  const soon = (milliseconds) => {
    clearTimeout(timer);
    timer = setTimeout(() => search(box.value.trim()), milliseconds);
  };
  const box = h("input.grow", {
    type: "search", "aria-label": label, placeholder: label, value, maxlength: 200,
    oninput: () => soon(200),
    onkeydown: (event) => event.key === "Enter" && soon(0),
  });
  return box;
}

const TYPED_IN = "textarea, input:not([type]), input[type=text]";

/** Keep what is typed in a form's named text boxes. Returns a function that forgets it. */
function keepTyping(element, name) {
  const draft = kept(`draft of ${name}`, {});
  for (const box of element.querySelectorAll(TYPED_IN)) box.value = draft.read()[box.name] ?? box.value;
  element.addEventListener("input", ({ target }) => {
    if (target.name && target.matches(TYPED_IN)) draft.write({ ...draft.read(), [target.name]: target.value });
  });
  return () => draft.write(null);
}

/** Whether a control differs from what the page put in it. */
export function isEdited(control) {
  if (control.matches("select")) return control.selectedIndex !== Math.max(0, [...control.options].findIndex((each) => each.defaultSelected));
  return control.matches("[type=checkbox], [type=radio]") ? control.checked !== control.defaultChecked : control.value !== control.defaultValue;
}

/**
 * `submit` gets the form's values, and then only those that were edited, with a checkbox as true or false.
 * What is typed is kept under the name `draft` until the form is reset.
 * Enter sends from a text area too; Shift+Enter starts a line.
 */
export function form(fields, buttons, submit, { draft } = {}) {
  const alert = h("p.notice.failure", { role: "alert" });
  let sending = false;
  const element = h("form.stack", {
    async onsubmit(event) {
      event.preventDefault();
      if (sending) return;
      sending = true;
      alert.textContent = "";
      const values = Object.fromEntries(new FormData(element));
      const edited = [...element.querySelectorAll("input[name], select[name], textarea[name]")].filter(isEdited)
        .map(({ name, type, checked }) => [name, type === "checkbox" ? checked : values[name]]);
      try {
        await submit(values, Object.fromEntries(edited));
      } catch (failure) {
        fill(alert, explain(failure));
        alert.scrollIntoView({ block: "nearest" });
      } finally {
        sending = false;
      }
    },
    onkeydown(event) {
      if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
      // The Enter that opened a dialog, still held down, must not answer it.
      if (event.repeat) return event.preventDefault();
      if (!event.target.matches("textarea, [type=radio]")) return;
      event.preventDefault();
      element.requestSubmit();
    },
  }, fields, alert, h("div.row.buttons", buttons));
  if (draft) element.addEventListener("reset", keepTyping(element, draft));
  return element;
}

function dialog(title, ...content) {
  const element = h("dialog", { "aria-label": title, onclose: () => element.remove() }, h("div.stack", content));
  document.body.append(element);
  element.showModal();
  return element;
}

/** Run `action` now, or once the open dialog has closed. */
export function whenNoDialog(action) {
  const open = document.querySelector("dialog[open]");
  if (open) open.addEventListener("close", action);
  else action();
}

export function tell(title, ...content) {
  const close = h("button", { onclick: () => element.close() }, "Close", h("kbd", "Esc"));
  const element = dialog(title, h("div.row", h("h2.grow", title), close), content);
}

/**
 * A form in a dialog, which closes once `submit` has passed. It starts on Cancel if it is a `danger`, or has
 * nothing to fill in. Its `draft` outlasts Esc and a reload, but not Cancel. With `closesOnConflict`, a
 * refusal for a change elsewhere closes it, so that the page behind can say what changed.
 */
export function ask(title, fields, verb, submit, { danger = false, draft, closesOnConflict = false } = {}) {
  const finish = () => {
    element.close();
    asking.reset();
  };
  const cancel = h("button", { type: "button", onclick: finish }, "Cancel");
  const asking = form(fields, [h(danger ? "button.primary.danger" : "button.primary", verb), cancel], async (...given) => {
    try {
      await submit(...given);
      finish();
    } catch (failure) {
      if (!closesOnConflict || ![404, 409].includes(failure.status)) throw failure;
      element.close();
      toast(explain(failure), { failure: true });
    }
  }, { draft });
  cancel.autofocus = danger || !asking.querySelector("input, select, textarea");
  const element = dialog(title, h("h2", title), asking);
  element.scrollTop = 0;
  return element;
}
