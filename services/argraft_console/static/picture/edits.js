// A moderator's changes to a node. Each carries the revision that was on the screen, and can be undone.
import { path, post } from "../open/api.js";
import { mapRoute } from "../parts/context.js";
import { h } from "../parts/dom.js";
import { ask, field, radios } from "../parts/forms.js";
import { nodePicker } from "../parts/node_picker.js";
import { toast } from "../parts/toast.js";
import { undoButton } from "../parts/undo.js";
import { SIDES } from "../parts/words.js";

/** The buttons for a node's details. `changed(nodeId)` follows each change, and each undo. */
export function editButtons({ node, children, revision }, changed) {
  const wording = (text) => field("Wording", h("textarea", { name: "text", rows: 4, required: true }, text));
  const elsewhere = { allow: (placed) => ![placed.node, ...placed.path].some(({ id }) => id === node.id) };

  function edit(title, fields, did, request) {
    const reason = field("Reason, for the audit trail", h("input", { name: "reason", maxlength: 500, autocomplete: "off" }));
    ask(title, [fields, reason], title.split(" ")[0], async (values) => {
      const action = await request(values);
      toast(did, { buttons: [undoButton(action, () => changed(node.id))] });
      await changed(node.id);
    });
  }
  const send = (verb, body) => post(mapRoute + path`/nodes/${node.id}/${verb}`, { ...body, revision });

  const add = () => edit("Add a child", [wording(), radios("Side", "relation", SIDES, "pro")], "Added.",
    (values) => post(`${mapRoute}/nodes`, { ...values, parent_id: node.id }));
  const reword = () => edit("Reword the node", wording(node.text), "Reworded.", (values) => send("reword", values));
  const flip = () => edit("Flip its side", h("p", `It becomes ${node.relation === "pro" ? "con" : "pro"} its parent.`), "Flipped.",
    (values) => send("move", { ...values, parent_id: node.parent_id, relation: node.relation === "pro" ? "con" : "pro" }));
  function move() {
    const picker = nodePicker("New parent", elsewhere);
    edit("Move the node", [picker.element, radios("Side", "relation", SIDES, node.relation ?? "pro")], "Moved.",
      async (values) => send("move", { ...values, parent_id: (await picker.chosen()).node.id }));
  }
  function merge() {
    const picker = nodePicker("The node that stays, and takes its children and sources", elsewhere);
    edit("Merge into another node", picker.element, "Merged.",
      async (values) => send("merge", { ...values, into_id: (await picker.chosen()).node.id }));
  }
  const fates = { keep: "Move them up to its parent", remove: "Remove them too" };
  const remove = () => edit("Remove the node",
    [h("blockquote.quiet.clamp", node.text), children.length > 0 && radios("Its children", "fate", fates, "keep")], "Removed.",
    ({ fate, reason }) => send("remove", { reason, keep_children: fate === "keep" }));

  const button = (label, onclick, kind = "") => h(`button${kind}`, { onclick }, label);
  return h("div.row", button("Reword", reword), button("Add a child", add), node.parent_id != null && [
    button("Move", move), node.relation && button("Flip", flip), button("Merge", merge), button("Remove", remove, ".danger"),
  ]);
}
