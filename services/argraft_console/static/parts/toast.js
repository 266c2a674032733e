import { fill, h } from "./dom.js";

const SHOWN_MS = 8000;
let timer;

/** Say what happened, with buttons if any. A failure stays until the next message, or until it is dismissed. */
export function toast(message, { failure = false, buttons = [] } = {}) {
  const place = document.querySelector("#toast");
  const dismiss = () => fill(place);
  clearTimeout(timer);
  fill(place, h(failure ? "div.failure" : "div", h("span", message), buttons,
    failure && h("button", { onclick: dismiss }, "Dismiss")));
  if (!failure) timer = setTimeout(dismiss, SHOWN_MS);
}

/** Wrap a handler, so that its failure is said and not swallowed. */
export const reporting = (action) => async (...given) => {
  try {
    return await action(...given);
  } catch (failure) {
    toast(failure.message, { failure: true });
  }
};
