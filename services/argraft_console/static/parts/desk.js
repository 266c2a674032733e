// The frame of a page for deciding: tools above, a list, and one item with its buttons. Its style is desk.css.
import { fill, h } from "./dom.js";

/** `list` is a `section.list`, and `head` stands above it. */
export function desk(main, { title, itemLabel, toolbar, head, list, content, buttons }) {
  const actions = h("div.actions", buttons);
  const item = h("section.item", { "aria-label": itemLabel }, h("div.stack", content), actions);
  fill(main, h("div.desk", h("h1.unseen", title), toolbar, h("div.list-head.row", head), item, list));
  return {
    item,
    /** Call when another item shows. A wide page scrolls the item, and a phone the whole page. */
    openAtTop() {
      item.scrollTop = 0;
      main.scrollTop += Math.min(0, item.getBoundingClientRect().top - main.getBoundingClientRect().top);
    },
  };
}
