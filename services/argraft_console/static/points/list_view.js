// The points' rows. One that has left the queue stays in its place, struck out.
import { deskList } from "../parts/desk.js";
import { fill, h } from "../parts/dom.js";
import { releasing } from "../parts/keys.js";
import { machineTag } from "../parts/machine_wording.js";
import { reporting } from "../parts/toast.js";
import { people } from "../parts/voice_list.js";
import { sideTag } from "../parts/widgets.js";

export const standing = ({ stance, authors }, hasSides) => [hasSides && sideTag(stance), people(authors)];

export function listView(sitting) {
  const { points } = sitting;
  const list = deskList("Points", {
    more: reporting(() => sitting.more()),
    create: (row) => h("button.plain", {
      tabindex: -1,
      onclick: releasing(reporting(() => (row === sitting.row ? sitting.showAgain() : sitting.show(row)))),
    }),
    refresh(row, element) {
      const { wording, point: { stance, authors } } = row;
      const gone = row.gone && !row.details;
      const look = JSON.stringify([wording, stance, authors, gone]);
      if (look !== row.listed) {
        fill(element.firstChild, h("span.clamp", wording),
          h("span.destination", gone ? "Decided, or now in other points" : standing(row.point, sitting.hasSides),
            !gone && row.isMachineWorded && machineTag(row.generated)));
      }
      row.listed = look;
      element.classList.toggle("settled", gone);
    },
  });
  return { element: list.element, render: () => list.render(points.rows.filter((row) => !row.done), sitting.row, points.hasMore) };
}
