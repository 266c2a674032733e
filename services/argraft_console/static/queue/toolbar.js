// The lanes, the filters, and the counter behind which new suggestions wait.
import { remember } from "../parts/context.js";
import { h } from "../parts/dom.js";
import { number } from "../parts/format.js";
import { choice, searchBox } from "../parts/forms.js";
import { releasing } from "../parts/keys.js";
import { reporting } from "../parts/toast.js";
import { LANES } from "../parts/words.js";
import { MOST_NAMED } from "./queue.js";

export function toolbarOf(review, press) {
  const { queue } = review;
  const filter = (name) => reporting((value) => {
    if (queue.filters[name] === value) return;
    queue.filters[name] = value;
    remember(queue.filters);
    return review.reload();
  });

  const lanes = Object.entries({ "": "All", ...LANES }).map(([lane, label]) =>
    h("button.plain", { value: lane, onclick: releasing(() => filter("lane")(lane)) }, label, h("span.count")));
  const search = searchBox("Search", queue.filters.words, filter("words"));
  const fresh = h("button.fresh", { onclick: releasing(() => press(".")) }, h("span"), h("kbd", "."));

  return {
    search,
    element: h("div.toolbar.row",
      h("div.lanes", { role: "group", "aria-label": "Lanes" }, lanes),
      h("div.row.filters",
        search,
        searchBox("Author", queue.filters.author, filter("author")),
        choice({ "aria-label": "Stance to the thesis", onchange: releasing(({ target }) => filter("stance")(target.value)) },
          { "": "Any stance", pro: "Pro", con: "Con" }, queue.filters.stance),
        h("button.plain.help", { onclick: releasing(() => press("?")) }, "Keys", h("kbd", "?")))),
    fresh,
    selectAll: h("button.plain.small", { onclick: releasing(() => press("X")) }, "Select all"),
    stepLane(step) {
      const at = lanes.findIndex(({ value }) => value === queue.filters.lane);
      return filter("lane")(lanes.at((at + step) % lanes.length).value);
    },
    render() {
      const total = Object.values(queue.counts).reduce((sum, count) => sum + count, 0);
      for (const button of lanes) {
        button.ariaPressed = String(button.value === queue.filters.lane);
        button.lastChild.textContent = number(button.value ? queue.counts[button.value] ?? 0 : total);
      }
      fresh.hidden = !queue.fresh;
      fresh.firstChild.textContent = queue.fresh > MOST_NAMED ? "Many new: refresh" : `Show ${queue.fresh} new`;
    },
  };
}
