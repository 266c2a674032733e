// The decisions that need more than one key.
import { h } from "../parts/dom.js";
import { count } from "../parts/format.js";
import { ask, field, radios } from "../parts/forms.js";
import { distinct, nearestNodes, nodePicker } from "../parts/node_picker.js";
import { reasonPicker } from "../parts/reasons.js";
import { SIDES, wordingOf } from "../parts/words.js";

const reminder = ({ row }) => h("blockquote.quiet.clamp", row.wording);

export function reword(review) {
  const { draft, suggestion, id } = review.row;
  const passage = wordingOf(suggestion);
  const box = h("textarea", { name: "text", rows: 4 }, draft.wording ?? passage);
  ask("Reword", field("The node's wording", box, "Empty goes back to the post's words."), "Keep the wording", ({ text }) => {
    draft.set({ wording: ["", passage].includes(text.trim()) ? null : text.trim() });
    review.changed();
  }, { draft: `rewording ${id}` });
  box.selectionStart = box.value.length;
}

/** The item is read again, so that its revision covers the node that was found. */
function placeUnder(review, { node }, place) {
  review.row.draft.set({ place: { node_id: node.id, text: node.text, ...place } });
  return review.showAgain();
}

export function findParent(review) {
  const { draft, suggestion } = review.row;
  const picker = nodePicker("Parent", { harmless: true });
  ask("Find another parent", [reminder(review), picker.element, radios("Side", "relation", SIDES, draft.target(suggestion).relation)],
    "Choose", async ({ relation }) => placeUnder(review, await picker.chosen(), { relation }));
}

export function newParent(review) {
  const { draft, suggestion, id } = review.row;
  const picker = nodePicker("It goes under", { first: review.item.parents, harmless: true });
  const earlier = draft.place?.newParent;
  ask("Create a missing parent", [
    reminder(review),
    field("The new parent", h("textarea", { name: "text", rows: 2, required: true }, earlier?.text)),
    picker.element,
    radios("The new parent's side", "relation", SIDES, earlier?.relation ?? draft.target(suggestion).relation),
  ], "Choose", async (newParent) => placeUnder(review, await picker.chosen(), { relation: "pro", newParent }),
  { draft: `a parent for ${id}` });
}

export function mergeInto(review) {
  const { row, item } = review;
  // A loose repeat isn't marked, but its node is often among the nearest.
  const first = nearestNodes(row.wording).then((nearest) => distinct([item.duplicate, ...nearest, ...item.parents]));
  const picker = nodePicker("The node that says the same", { first });
  ask("Merge into a node", [reminder(review), picker.element], "Merge", async () => {
    const { node } = await picker.chosen();
    await review.decide([row], () => ({ kind: "merge", into_id: node.id }));
  }, { closesOnConflict: true });
}

export function reject(review, rows) {
  const { fields, reason } = reasonPicker();
  ask(rows.length > 1 ? `Reject ${count(rows.length, "suggestion")}` : "Reject", fields, "Reject",
    () => review.decide(rows, () => ({ kind: "reject", reason: reason() })),
    { draft: `rejecting ${rows[0].id}`, closesOnConflict: true });
}
