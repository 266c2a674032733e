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

/**
 * A desk's list. A row's `li` is made once, with the content that `create(row)` gives, and `refresh(row, li)`
 * keeps it up to date. `render(rows, current, hasMore)` leaves each row where it is.
 */
export function deskList(label, { create, refresh, more }) {
  const list = h("ol");
  const moreButton = h("button.plain", { onclick: more }, "Show more");
  const element = h("section.list", { "aria-label": label, tabindex: 0 }, list, moreButton);
  const elements = new WeakMap();
  let marked;

  function render(rows, current, hasMore) {
    const shown = rows.map((row) => {
      if (!elements.has(row)) elements.set(row, h("li", { "data-id": row.id }, create(row)));
      elements.get(row).ariaCurrent = row === current ? "true" : null;
      refresh(row, elements.get(row));
      return elements.get(row);
    });
    if (shown.length !== list.children.length || shown.some((row, at) => row !== list.children[at])) fill(list, shown);
    moreButton.hidden = !hasMore;
    // On a phone the list is below the item, and must not pull the page down.
    if (marked !== current && element.scrollHeight > element.clientHeight) elements.get(current)?.scrollIntoView({ block: "nearest" });
    marked = current;
  }
  return { element, render };
}
