// Forms and dialogs. When sending fails, they say why and keep what was typed.
import { h } from "./dom.js";

export const field = (label, control, hint) =>
  h("label.field", h("span", label), control, hint && h("span.quiet.small", hint));

export const choice = (attributes, options, chosen) =>
  h("select", attributes, Object.entries(options).map(([value, label]) =>
    h("option", { value, selected: value === chosen }, label)));

export const radios = (legend, name, options, chosen) =>
  h("fieldset.row", h("legend", legend), Object.entries(options).map(([value, label]) =>
    h("label.row", h("input", { type: "radio", name, value, checked: value === chosen }), label)));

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

/** `submit` gets the form's values. Enter sends from a text area too; Shift+Enter starts a line. */
export function form(fields, buttons, submit) {
  const alert = h("p.notice.failure", { role: "alert" });
  let sending = false;
  const element = h("form.stack", {
    async onsubmit(event) {
      event.preventDefault();
      if (sending) return;
      sending = true;
      alert.textContent = "";
      try {
        await submit(Object.fromEntries(new FormData(element)));
      } catch (failure) {
        alert.textContent = failure.message;
      } finally {
        sending = false;
      }
    },
    onkeydown(event) {
      if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
      if (!event.target.matches("textarea, [type=radio]")) return;
      event.preventDefault();
      element.requestSubmit();
    },
  }, fields, alert, h("div.row", buttons));
  return element;
}

function dialog(title, ...content) {
  const element = h("dialog", { "aria-label": title, onclose: () => element.remove() }, h("div.stack", content));
  document.body.append(element);
  element.showModal();
  return element;
}

export function tell(title, ...content) {
  const close = h("button", { onclick: () => element.close() }, "Close", h("kbd", "Esc"));
  const element = dialog(title, h("div.row", h("h2.grow", title), close), content);
}

/** A form in a dialog, which closes once `submit` has passed. */
export function ask(title, fields, verb, submit) {
  const cancel = h("button", { type: "button", onclick: () => element.close() }, "Cancel");
  const element = dialog(title, h("h2", title), form(fields, [h("button.primary", verb), cancel], async (values) => {
    await submit(values);
    element.close();
  }));
}
