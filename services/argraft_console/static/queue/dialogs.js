// The decisions that need more than one key.
import { h } from "../parts/dom.js";
import { count } from "../parts/format.js";
import { ask, field, radios } from "../parts/forms.js";
import { distinct, nearestNodes, nodePicker } from "../parts/node_picker.js";
import { SIDES, wordingOf } from "../parts/words.js";

const REASONS = ["Not an argument", "Off topic", "Unclear on its own", "Said already", "Abusive"];

const reminder = ({ row }) => h("blockquote.quiet.clamp", row.wording);

export function reword(review) {
  const { draft, suggestion } = review.row;
  const passage = wordingOf(suggestion);
  const box = h("textarea", { name: "text", rows: 4 }, draft.wording ?? passage);
  ask("Reword", field("The node's wording", box, "Empty goes back to the post's words."), "Keep the wording", ({ text }) => {
    draft.wording = ["", passage].includes(text.trim()) ? null : text.trim();
    review.changed();
  });
  box.selectionStart = box.value.length;
}

export function findParent(review) {
  const { draft, suggestion } = review.row;
  const picker = nodePicker("Parent");
  ask("Find another parent", [reminder(review), picker.element, radios("Side", "relation", SIDES, draft.target(suggestion).relation)],
    "Choose", async ({ relation }) => {
      draft.choose(null, { ...(await picker.chosen()), relation });
      review.changed();
    });
}

export function newParent(review) {
  const { draft, suggestion } = review.row;
  const picker = nodePicker("It goes under", { first: review.item.parents });
  const earlier = draft.other?.newParent;
  ask("Create a missing parent", [
    reminder(review),
    field("The new parent", h("textarea", { name: "text", rows: 2, required: true }, earlier?.text)),
    picker.element,
    radios("The new parent's side", "relation", SIDES, earlier?.relation ?? draft.target(suggestion).relation),
  ], "Choose", async ({ text, relation }) => {
    const { node, path } = await picker.chosen();
    draft.choose(null, { node: { text }, path: [...path, node], relation: "pro", newParent: { text, relation, parent_id: node.id } });
    review.changed();
  });
}

export function mergeInto(review) {
  const { row, item } = review;
  // A loose repeat isn't marked, but its node is often among the nearest.
  const first = nearestNodes(row.wording).then((nearest) => distinct([item.duplicate, ...nearest, ...item.parents]));
  const picker = nodePicker("The node that says the same", { first });
  ask("Merge into a node", [reminder(review), picker.element], "Merge", async () => {
    const { node } = await picker.chosen();
    await review.decide([row], "Merged", () => ({ kind: "merge", into_id: node.id }));
  });
}

export function reject(review, rows) {
  const box = h("input", { name: "reason", maxlength: 500, required: true, autocomplete: "off" });
  const give = (reason) => {
    box.value = reason;
    box.form.requestSubmit();
  };
  const reasons = h("div.options", { onkeydown: ({ key }) => REASONS[key - 1] && give(REASONS[key - 1]) },
    REASONS.map((reason, at) =>
      h("button.option", { type: "button", onclick: () => give(reason) }, h("kbd", at + 1), h("span.grow", reason))));
  ask(rows.length > 1 ? `Reject ${count(rows.length, "suggestion")}` : "Reject", [reasons, field("Or in your own words", box)],
    "Reject", ({ reason }) => review.decide(rows, "Rejected", () => ({ kind: "reject", reason })));
}
