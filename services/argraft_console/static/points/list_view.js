// The points' rows, and the line above them. One that has left the queue stays in its place, struck out.
import { isOpenMap, may } from "../parts/context.js";
import { fill, h } from "../parts/dom.js";
import { shorten } from "../parts/format.js";
import { releasing } from "../parts/keys.js";
import { machineTag } from "../parts/machine_wording.js";
import { reporting } from "../parts/toast.js";
import { people } from "../parts/voice_list.js";
import { sideTag } from "../parts/widgets.js";

/** Nobody has counted who says it. */
export const isUncounted = ({ read, authors, voice_count }) => !read && authors === 1 && voice_count > 1;

export const standing = (point) => [!isOpenMap && sideTag(point.stance), isUncounted(point) ? "Not read yet" : people(point.authors)];

export const marksOf = ({ check, contributed }) => [
  check && h("span.tag.warn", { title: "Automatic mode measures itself by your decision on this" }, "spot check"),
  contributed && h("span.tag.accent", { title: "Sent by a contributor, or placed by hand from a post" }, "contributed"),
];

export function listView(review, press) {
  const { points } = review;
  const light = h("span.grow");
  const fresh = h("button.fresh", { hidden: true, onclick: releasing(() => press(".")) }, h("span"), h("kbd", "."));
  const select = h("button.plain.small", { hidden: true, onclick: releasing(() => press(points.selected.length ? "Escape" : "X")) });
  const list = h("ol");
  const more = h("button.plain", { onclick: reporting(() => review.more()) }, "Show more");
  const element = h("section.list", { "aria-label": "Points", tabindex: 0 }, list, more);
  const items = new WeakMap();
  let marked;

  function create(row) {
    const box = h("input", {
      type: "checkbox", tabindex: -1,
      onchange: releasing(() => {
        row.selected = box.checked;
        review.changed();
      }),
    });
    const button = h("button.plain", { tabindex: -1, onclick: releasing(reporting(() => review.show(row))) });
    return { box, button, item: h("li", { "data-id": row.id }, may("moderate") && h("label", box), button) };
  }

  function itemOf(row) {
    if (!items.has(row)) items.set(row, create(row));
    const own = items.get(row);
    const { wording, point } = row;
    const gone = row.gone && !row.details;
    const look = JSON.stringify([wording, point.stance, point.authors, isUncounted(point), point.check, point.contributed, gone]);
    if (look !== own.look) {
      fill(own.button, h("span.clamp", wording), h("span.standing",
        gone ? "Decided, or now in other points" : [standing(point), marksOf(point), row.isMachineWorded && machineTag(row.generated)]));
    }
    own.look = look;
    Object.assign(own.box, { checked: row.selected && row.open, disabled: !row.open, ariaLabel: `Select: ${shorten(wording, 60)}` });
    own.item.ariaCurrent = row === review.row ? "true" : null;
    own.item.classList.toggle("settled", gone);
    return own.item;
  }

  function render() {
    const shown = points.rows.filter((row) => !row.done).map(itemOf);
    if (shown.length !== list.children.length || shown.some((item, at) => item !== list.children[at])) fill(list, shown);
    more.hidden = !points.hasMore;
    fresh.hidden = !points.fresh;
    fresh.firstChild.textContent = `Show ${points.fresh} new`;
    select.hidden = !may("moderate") || !points.open.length;
    select.textContent = points.selected.length ? "Select none" : "Select all";
    // On a phone the list is below the point, and must not pull the page down.
    if (marked !== review.row && element.scrollHeight > element.clientHeight) items.get(review.row)?.item.scrollIntoView({ block: "nearest" });
    marked = review.row;
  }

  return { head: h("div.list-head.row", light, fresh, select), light, element, render };
}
