// A moderator's changes to a node. Each carries the revision that was on the screen, and can be undone.
import { path } from "../open/api.js";
import { mapRoute } from "../parts/context.js";
import { fill, h } from "../parts/dom.js";
import { count, quoted } from "../parts/format.js";
import { ask, field, radios } from "../parts/forms.js";
import { nodePicker } from "../parts/node_picker.js";
import { forgetIfOutlived } from "../parts/outlived.js";
import { postOnce } from "../parts/resend.js";
import { reporting } from "../parts/toast.js";
import { SIDES } from "../parts/words.js";
import { ofMerge, ofMove, ofRemoval, opposite, sizeOfBranch, takesSides } from "./consequences.js";

/**
 * The edits of the picture's `node`, among its `nodes` at `revision`.
 * `apply(did, request)` sends one, and brings the page up to date whatever the answer.
 */
export function editsOf(node, nodes, revision, apply, sources) {
  const wording = (text) => field("Wording", h("textarea", { name: "text", rows: 4, required: true }, text));
  const send = (verb, body) => postOnce(mapRoute + path`/nodes/${node.id}/${verb}`, { ...body, revision });

  /** `foresee(values)` gives the consequences of the form as it stands. */
  const edit = reporting(async (title, fields, did, request, { foresee, danger } = {}) => {
    const draft = `${title} ${node.id}`;
    await forgetIfOutlived(draft, revision);
    const reason = field("Reason, for the audit trail", h("input", { name: "reason", maxlength: 500, autocomplete: "off" }));
    const consequences = h("div.notice.consequences", { role: "status" });
    const dialog = ask(title, [h("blockquote.quiet.clamp", node.text), fields, consequences, reason], title.split(" ")[0],
      (values) => apply(did, () => request(values)), { danger, draft, closesOnConflict: true });
    const show = () => fill(consequences, foresee?.(Object.fromEntries(new FormData(dialog.querySelector("form")))));
    dialog.addEventListener("change", show);
    show();
  });

  /** Only nodes that the picture has, since the consequences are counted in it. */
  function elsewhere(label) {
    const picker = nodePicker(label, {
      allow: (placed) => nodes.has(placed.node.id) && ![placed.node, ...placed.path].some(({ id }) => id === node.id),
      onChoose(placed) {
        picker.target = nodes.get(placed?.node.id);
        picker.element.dispatchEvent(new Event("change", { bubbles: true }));
      },
    });
    return picker;
  }

  const adding = (title, sides, theme) => () => edit(title, [wording(), sides && radios("Side", "relation", SIDES, "pro")], "Added.",
    (values) => postOnce(`${mapRoute}/nodes`, { relation: "pro", ...values, theme, parent_id: node.id }));
  const reword = () => edit("Reword the node", wording(node.text), "Reworded.", (values) => send("reword", values));
  const flip = () => edit("Flip its side", [], "Flipped.",
    (values) => send("move", { ...values, parent_id: node.parent_id, relation: opposite(node.relation) }),
    { foresee: () => ofMove(node, node.parent, opposite(node.relation)), danger: true });
  function move() {
    const picker = elsewhere("New parent");
    edit("Move the node", [picker.element, radios("Side", "relation", SIDES, node.relation ?? "pro")], "Moved.",
      async (values) => send("move", { ...values, parent_id: (await picker.chosen()).node.id }),
      { foresee: ({ relation }) => picker.target && ofMove(node, picker.target, relation) });
  }
  function merge() {
    const picker = elsewhere("The node that stays");
    edit("Merge into another node", picker.element, "Merged.",
      async (values) => send("merge", { ...values, into_id: (await picker.chosen()).node.id }),
      { foresee: () => picker.target && ofMerge(node, picker.target) });
  }
  function remove() {
    const size = sizeOfBranch(node);
    const fates = { keep: "Move them up to its parent", remove: "Remove them too" };
    const standing = sources.filter((source) => !source.edited).length;
    const whose = size ? `Its ${count(standing, "source")}, and those of any node that goes with it` : `Its ${count(standing, "source")}`;
    edit("Remove the node", [
      size > 0 && radios(`The ${count(size, "node")} under it`, "fate", fates),
      standing + size > 0 && radios(whose, "sources", { aside: "Leave the map, and count for no node", queue: "Go back to the queue" }, "aside"),
    ], `Removed ${quoted(node.text, 40)}.`,
      ({ fate, reason, sources }) => send("remove", { reason, keep_children: fate === "keep", requeue_sources: sources === "queue" }),
      { foresee: ({ fate }) => (fate || !size) && ofRemoval(node, fate === "keep") || null, danger: true });
  }

  const button = (label, onclick, kind = "") => h(`button${kind}`, { onclick }, label);
  const additions = takesSides(node) ? button("Add a child", adding("Add a child", true))
    : [node.parent_id == null && button("Add a theme", adding("Add a theme", false, true)), button("Add a proposal", adding("Add a proposal"))];
  return {
    confirm: reporting((source_ids) => apply("Confirmed.", () => send("reword", { text: node.text, source_ids }))),
    buttons: h("div.row", button("Reword", reword), additions, node.parent_id != null && [
      button("Move", move), node.relation && takesSides(node.parent) && button("Flip", flip), button("Merge", merge), button("Remove", remove, ".danger"),
    ]),
  };
}
