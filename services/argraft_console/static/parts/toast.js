import { fill, h } from "./dom.js";

const SHOWN_MS = 8000;
let timer;

/** A failure as content for a notice: its words, and its way forward. */
export function explain(failure) {
  // A fault of the page's own, or a script that didn't load, has nothing to tell a moderator.
  if (failure.name !== "Error") {
    console.error(failure);
    return ["Something went wrong on this page. ", h("a", { href: location.href }, "Load it again")];
  }
  return [failure.message, failure.link && [" ", h("a", { href: failure.link.href }, failure.link.label)]];
}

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
    toast(explain(failure), { failure: true });
  }
};
