// Everything that a moderator can do in the queue, as a table for parts/keys.js.
import { may, pageUrl } from "../parts/context.js";
import * as dialogs from "./dialogs.js";
import { hasSides } from "./places_view.js";
import { decideSelected, selectAll } from "./selection.js";

/** The item before or after the one `at` this place, around the ends. */
const turn = (items, at, forward) => items.at((at + (forward ? 1 : -1)) % items.length);
const placeOf = (chosen, all) => all.findIndex(({ node }) => node.id === chosen.node.id);

export function commandsOf(review, decisions, view, toolbar) {
  const { points } = review;
  const shown = () => review.shown;
  const many = () => points.selected.length;
  const one = () => !many() && shown()?.ticked.length > 0;
  const edit = (change) => (key) => {
    change(review.row, key);
    review.changed();
  };
  const deciding = (command) => ({ offered: may("moderate"), decides: true, when: shown, ...command });
  /** With a selection, the command is for that. */
  const either = (kind, { label, run, ...command }) => deciding({
    ...command, when: () => many() || one(), label: label && (() => (many() ? `${label} ${many()}` : label)),
    run: () => (many() ? decideSelected(review, decisions, kind) : run()),
  });

  return [
    either("suggested", {
      keys: ["Enter"], help: "Do what is suggested: accept, or merge a likely repeat",
      run: () => (review.row.merges ? decisions.merge() : decisions.accept()),
    }),
    either("suggested", {
      keys: ["a"], label: "Accept", help: "Accept: a new node under the marked parent, with the ticked voices",
      primary: () => many() || !review.row.merges, run: () => decisions.accept(),
    }),
    either("merge", {
      keys: ["m"], label: "Merge", help: "Merge the ticked voices into the marked node", asks: true,
      primary: () => !many() && review.row.merges, run: () => (review.row.repeat ? decisions.merge() : dialogs.mergeInto(review, decisions)),
    }),
    either("reject", { keys: ["r"], label: "Reject", help: "Reject the ticked voices, with a reason", asks: true, run: () => dialogs.reject(review, decisions) }),
    deciding({ keys: ["d"], help: "Reject them at once, with no reason", when: one, run: () => decisions.reject() }),
    { keys: ["s", "j", "ArrowDown"], label: "Skip", help: "Skip to the next", when: () => review.row, repeats: true, run: () => review.step(1) },
    { keys: ["k", "ArrowUp"], help: "Back to the one before", when: () => review.row, repeats: true, run: () => review.step(-1) },
    deciding({ keys: ["u"], label: "Undo", help: "Undo, as often as you like", decides: false, when: () => decisions.history.canUndo, run: () => decisions.undo() }),
    deciding({
      keys: [..."123456789"], help: "Untick a voice, or tick it",
      run: edit((row, key) => row.voices[key - 1] && row.tick([row.voices[key - 1]], !row.tickOf(row.voices[key - 1]))),
    }),
    deciding({ keys: ["0"], help: "Tick all the voices, or none", run: edit((row) => row.tick(row.voices, row.ticked.length < row.voices.length)) }),
    { keys: ["o"], help: "Show each voice in its post", when: shown, run: () => view.togglePosts() },
    { keys: ["+", "="], help: "Show more voices", decides: true, when: () => view.hasMoreVoices(), run: () => review.show(review.row, { more: true }) },
    { keys: ["R"], help: "Show the matched voices of a point that has just been read", decides: true, when: () => shown()?.isReadSince, run: () => review.showAsRead() },
    deciding({
      keys: ["w"], help: "Take the next wording",
      run: edit((row) => row.choose({ picked: turn(row.wordings, row.wordings.indexOf(row.wording), true) })),
    }),
    deciding({ keys: ["e"], help: "Edit the wording, until Enter or Esc", asks: true, run: () => view.editWording() }),
    deciding({
      keys: ["ArrowLeft", "ArrowRight"], help: "Mark another parent",
      run: edit((row, key) => row.placeUnder(turn(row.parents, placeOf(row.parent, row.parents), key === "ArrowRight"))),
    }),
    deciding({
      keys: ["f"], label: "Flip", help: "Flip the side", when: () => shown() && hasSides(review.row.parent),
      run: edit((row) => row.placeUnder({ ...row.parent, relation: row.parent.relation === "pro" ? "con" : "pro" })),
    }),
    deciding({ keys: ["p"], label: "Find parent", help: "Search for another parent", asks: true, run: () => dialogs.findParent(review) }),
    deciding({ keys: ["n"], help: "Create a missing parent", asks: true, run: () => dialogs.newParent(review) }),
    { keys: ["v"], help: "See the parents on the map", when: shown, run: () => location.assign(pageUrl("/map", { point: review.row.id })) },
    deciding({
      keys: ["[", "]"], help: "Mark another node to merge into", when: () => shown()?.repeat,
      run: edit((row, key) => row.choose({ into_id: turn(row.repeats, placeOf(row.repeat, row.repeats), key === "]").node.id })),
    }),
    deciding({ keys: ["M"], label: "Merge into…", help: "Merge into a node that you search for", when: one, asks: true, run: () => dialogs.mergeInto(review, decisions) }),
    deciding({
      keys: ["S"], label: "Split", help: "Make the unticked voices a point of their own",
      when: () => one() && review.row.leftOut.length > 0, run: () => decisions.split(),
    }),
    deciding({ keys: ["J"], label: "Join", help: "Join another point to this one", asks: true, run: () => dialogs.join(review, decisions) }),
    deciding({
      keys: ["x"], help: "Select the point, to decide several at once", decides: false, when: () => review.row?.open,
      run: edit((row) => Object.assign(row, { selected: !row.selected })),
    }),
    deciding({ keys: ["X"], help: "Select the whole list", decides: false, when: () => points.open.length && !review.pace.sending, run: () => selectAll(review) }),
    deciding({ keys: ["Escape"], help: "Select none", decides: false, when: many, run: edit(() => points.select([])) }),
    { keys: ["/"], help: "Search", run: () => toolbar.search.focus() },
    { keys: ["."], help: "Put the list in its present order, with the new points", run: () => review.reload(review.shown?.id) },
  ];
}
