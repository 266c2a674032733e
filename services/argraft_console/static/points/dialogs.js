// The decisions on a point that need more than one key.
import { fill, h } from "../parts/dom.js";
import { count } from "../parts/format.js";
import { ask, field, radios } from "../parts/forms.js";
import { distinct, nearestNodes, nodePicker } from "../parts/node_picker.js";
import { reasonPicker } from "../parts/reasons.js";
import { folded, SIDES } from "../parts/words.js";
import { standing } from "./list_view.js";
import { readPoints } from "./points.js";

const MOST_TO_JOIN = 100;

const reminder = (row) => h("blockquote.quiet.clamp", row.wording);
const wordsOf = (text) => folded(text).match(/[\p{L}\p{N}']+/gu) ?? [];

export function findParent(sitting) {
  const { row } = sitting;
  const picker = nodePicker("Parent", { harmless: true });
  ask("Find another parent", [reminder(row), picker.element, radios("Side", "relation", SIDES, row.parent.relation)], "Choose", async ({ relation }) => {
    const [found, seen] = [await picker.chosen(), row.look()];
    row.placeUnder({ ...found, relation });
    // It is read again, so that its revision covers the node that was found.
    await sitting.show(row, { ...seen, parent: null });
  });
}

export function mergeInto(sitting) {
  const { row } = sitting;
  const first = nearestNodes(row.wording).then((nearest) => distinct([...row.repeats, ...nearest]));
  const picker = nodePicker("The node that says the same", { first });
  ask(`Merge ${count(row.ticked.length, "voice")} into a node`, [reminder(row), picker.element], "Merge",
    async () => sitting.merge(await picker.chosen()), { closesOnConflict: true });
}

export function reject(sitting) {
  const { fields, reason } = reasonPicker();
  ask(`Reject ${count(sitting.row.ticked.length, "voice")}`, fields, "Reject", () => sitting.reject(reason()),
    { draft: `rejecting point ${sitting.row.id}`, closesOnConflict: true });
}

/** Offers the queue's first points, those that share most words with this one first. */
export function join(sitting) {
  const { row } = sitting;
  const own = new Set(row.details.voices.flatMap((voice) => wordsOf(voice.text)).filter((word) => word.length > 4));
  const shared = (point) => wordsOf([point.wording, ...point.other_wordings].join(" ")).filter((word) => own.has(word)).length;
  const list = h("div.options.joinable", { role: "radiogroup", "aria-label": "Points" }, "Loading…");
  let others = [];

  function show() {
    const found = others.filter((point) => wordsOf(box.value).every((word) => folded(point.wording).includes(word)));
    fill(list, found.length ? found.map((point) => h("label.option", h("input", { type: "radio", name: "id", value: point.id }),
      h("span.grow", point.wording, h("span.destination", standing(point, sitting.hasSides))))) : "No other point matches.");
  }
  const box = h("input", {
    autocomplete: "off", placeholder: "Type to search, ↓ to choose", oninput: show,
    onkeydown(event) {
      if (event.key !== "ArrowDown") return;
      event.preventDefault();
      const first = list.querySelector("input");
      first?.focus();
      first?.click();
    },
  });
  ask("Join another point to this one", [reminder(row), field("The point that says the same", box), list], "Join", ({ id }) => {
    if (!id) throw new Error("Choose a point first: click one, or press ↓.");
    return sitting.join(others.find((point) => point.id === id));
  }, { closesOnConflict: true });
  return readPoints({ limit: MOST_TO_JOIN }).then(({ points }) => {
    others = points.filter(({ id }) => id !== row.id).sort((one, other) => shared(other) - shared(one));
    show();
  }, (failure) => fill(list, failure.message));
}
