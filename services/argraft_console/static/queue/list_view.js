// The queue's rows. Each says where accepting would put it, so that a bulk decision isn't blind.
import { may } from "../parts/context.js";
import { deskList } from "../parts/desk.js";
import { fill, h } from "../parts/dom.js";
import { shorten } from "../parts/format.js";
import { reporting } from "../parts/toast.js";
import { sideTag, tag } from "../parts/widgets.js";
import { LANES } from "../parts/words.js";
import { sideIsUncertain } from "./draft.js";
import { entryTags } from "./voices.js";

function destination({ draft, suggestion, entry, fate, merges, changes }) {
  if (fate) return h("span", fate);
  const chosen = draft.target(suggestion);
  const repeated = suggestion.candidates.find(({ node_id }) => node_id === suggestion.duplicate_of);
  return [
    !merges && sideTag(chosen.relation, "score" in chosen && sideIsUncertain(suggestion.argument, chosen)),
    h("span.grow", merges ? `Merges into ${repeated?.text ?? "the node that it repeats"}` : (chosen.newParent ?? chosen).text),
    changes.length > 0 && tag("changed", "warn"),
    entryTags(entry),
    entry.lane !== "new" && tag(LANES[entry.lane].toLowerCase(), entry.lane === "repeats" ? "accent" : "warn"),
  ];
}

export function listView(review) {
  const { queue } = review;

  function create(row) {
    const box = h("input", {
      type: "checkbox", hidden: !may("moderate"), "aria-label": `Select: ${shorten(row.suggestion.argument.text, 60)}`,
      onchange() {
        row.checked = box.checked;
        review.changed();
      },
    });
    const button = h("button.plain", {
      tabindex: -1,
      onclick: reporting(() => {
        button.blur();
        return review.show(row);
      }),
    });
    box.tabIndex = -1;
    return [box, button];
  }

  function refresh(row, element) {
    const [box, button] = element.children;
    Object.assign(box, { checked: row.checked && row.open, disabled: !row.open });
    const text = row.wording;
    const look = JSON.stringify([text, row.fate, row.draft, row.revision, row.changes]);
    if (look !== row.look) fill(button, h("span.clamp", text), h("span.destination", destination(row)));
    row.look = look;
    element.classList.toggle("settled", !row.open);
  }

  const list = deskList("Suggestions", { create, refresh, more: reporting(() => review.more()) });
  return { element: list.element, render: () => list.render(queue.rows.filter((row) => !row.done), review.row, queue.cursor) };
}
