// Everything that a moderator can do to a point, as a table for parts/keys.js.
import { may } from "../parts/context.js";
import * as dialogs from "./dialogs.js";

/** The item before or after the one `at` this place, around the ends. */
const turn = (items, at, forward) => items.at((at + (forward ? 1 : -1)) % items.length);

export function commandsOf(sitting, view) {
  const shown = () => sitting.shown;
  const some = () => shown()?.ticked.length > 0;
  const edit = (change) => (key) => {
    change(sitting.row, key);
    sitting.changed();
  };
  const deciding = (command) => ({ offered: may("moderate"), decides: true, when: shown, ...command });
  const placeOf = (chosen, all) => all.findIndex(({ node }) => node.id === chosen.node.id);

  return [
    deciding({
      keys: ["Enter"], help: "Do what is suggested: accept, or merge a likely repeat", when: some,
      run: () => (sitting.row.merges ? sitting.merge() : sitting.accept()),
    }),
    deciding({
      keys: ["a"], label: "Accept", help: "Accept: a new node under the marked parent, with the ticked voices", when: some,
      primary: () => !sitting.row.merges, run: () => sitting.accept(),
    }),
    deciding({
      keys: ["m"], label: "Merge", help: "Merge the ticked voices into the marked node", when: some, asks: true,
      primary: () => sitting.row.merges, run: () => (sitting.row.repeat ? sitting.merge() : dialogs.mergeInto(sitting)),
    }),
    deciding({ keys: ["r"], label: "Reject", help: "Reject the ticked voices, with a reason", when: some, asks: true, run: () => dialogs.reject(sitting) }),
    deciding({ keys: ["d"], help: "Reject them at once, with no reason", when: some, run: () => sitting.reject() }),
    { keys: ["s", "j", "ArrowDown"], label: "Skip", help: "Skip to the next", when: () => sitting.row, repeats: true, run: () => sitting.step(1) },
    { keys: ["k", "ArrowUp"], help: "Back to the one before", when: () => sitting.row, repeats: true, run: () => sitting.step(-1) },
    deciding({ keys: ["u"], label: "Undo", help: "Undo, as often as you like", decides: false, when: () => sitting.history.canUndo, run: () => sitting.undo() }),
    deciding({
      keys: [..."123456789"], help: "Untick a voice, or tick it",
      run: edit((row, key) => {
        const voice = row.details.voices[key - 1];
        if (voice) row.tick(voice, row.unticked.includes(voice));
      }),
    }),
    { keys: ["o"], help: "Show each voice in its post", when: shown, run: () => view.togglePosts() },
    { keys: ["+", "="], help: "Show more voices", decides: true, when: () => view.hasMoreVoices(), run: () => sitting.showMoreVoices() },
    deciding({
      keys: ["w"], help: "Take the next wording",
      run: edit((row) => row.choose({ picked: turn(row.wordings, row.wordings.indexOf(row.wording), true), typed: null })),
    }),
    deciding({ keys: ["e"], help: "Edit the wording, until Enter or Esc", asks: true, run: () => view.editWording() }),
    deciding({
      keys: ["ArrowLeft", "ArrowRight"], help: "Mark another parent",
      run: edit((row, key) => row.placeUnder(turn(row.parents, placeOf(row.parent, row.parents), key === "ArrowRight"))),
    }),
    deciding({
      keys: ["f"], label: "Flip", help: "Flip the side", when: () => shown() && view.hasSides(sitting.row.parent),
      run: edit((row) => row.placeUnder({ ...row.parent, relation: row.parent.relation === "pro" ? "con" : "pro" })),
    }),
    deciding({ keys: ["p"], label: "Find parent", help: "Search for another parent", asks: true, run: () => dialogs.findParent(sitting) }),
    deciding({
      keys: ["[", "]"], help: "Mark another node to merge into", when: () => shown()?.repeat,
      run: edit((row, key) => row.choose({ into_id: turn(row.repeats, placeOf(row.repeat, row.repeats), key === "]").node.id })),
    }),
    deciding({ keys: ["M"], label: "Merge into…", help: "Merge into a node that you search for", when: some, asks: true, run: () => dialogs.mergeInto(sitting) }),
    deciding({
      keys: ["S"], label: "Split", help: "Make the unticked voices a point of their own",
      when: () => some() && sitting.row.unticked.length > 0, run: () => sitting.split(),
    }),
    deciding({ keys: ["J"], label: "Join", help: "Join another point to this one", asks: true, run: () => dialogs.join(sitting) }),
    { keys: ["."], help: "Put the list in its present order, with the new points", run: () => sitting.reload(sitting.shown?.id) },
  ];
}
