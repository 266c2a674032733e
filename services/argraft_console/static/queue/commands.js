// Everything that a moderator can do in the queue, as a table for parts/keys.js.
import { may, pageUrl } from "../parts/context.js";
import * as dialogs from "./dialogs.js";

const acceptance = (row) => row.draft.acceptance(row.suggestion);
const merger = (row) => ({ kind: "merge", into_id: row.suggestion.duplicate_of });
const suggested = (row) => (row.merges ? merger(row) : acceptance(row));

export function commandsOf(review, toolbar) {
  const { queue } = review;
  const shown = () => review.row?.open && !review.failure;
  const one = () => shown() && !queue.checked.length;
  const some = () => one() || queue.checked.length > 0;
  const rows = () => (queue.checked.length ? queue.checked : [review.row]);
  const repeats = () => rows().filter((row) => row.suggestion.duplicate_of);
  const allMerge = () => rows().every((row) => row.merges);
  const edit = (change) => (key) => {
    change(review.row, key);
    review.changed();
  };
  const deciding = (command) => ({ offered: may("moderate"), decides: true, ...command });

  return [
    deciding({ keys: ["Enter"], help: "Do what is suggested: accept, or merge a repeat", when: some, run: () => review.decide(rows(), suggested) }),
    deciding({
      keys: ["a"], label: "Accept", help: "Accept under the chosen parent. Repeats in a selection are merged", when: some,
      primary: () => !allMerge(), run: () => review.decide(rows(), one() ? acceptance : suggested),
    }),
    deciding({
      keys: ["m"], label: "Merge", help: "Merge into the node that it repeats", asks: true, primary: allMerge,
      when: () => one() || (some() && repeats().length > 0),
      run: () => (repeats().length ? review.decide(repeats(), merger) : dialogs.mergeInto(review)),
    }),
    deciding({ keys: ["M"], help: "Merge into a node that you search for", when: one, asks: true, run: () => dialogs.mergeInto(review) }),
    deciding({ keys: ["r"], label: "Reject", help: "Reject, with a reason", when: some, asks: true, run: () => dialogs.reject(review, rows()) }),
    { keys: ["s", "j", "ArrowDown"], label: "Skip", help: "Skip to the next", when: () => review.row, repeats: true, run: () => review.step(1) },
    { keys: ["k", "ArrowUp"], help: "Back to the one before", repeats: true, run: () => review.step(-1) },
    deciding({ keys: ["u"], label: "Undo", help: "Undo, as often as you like", decides: false, when: () => queue.history.canUndo, run: () => review.undo() }),
    deciding({
      keys: [..."12345"], help: "Choose a candidate", when: shown,
      run: edit(({ draft, suggestion: { candidates } }, key) => candidates[key - 1] && draft.set({ place: candidates[key - 1] })),
    }),
    deciding({ keys: ["f"], label: "Flip", help: "Flip the side", when: one, run: edit((row) => row.draft.flip(row.suggestion)) }),
    deciding({ keys: ["e"], label: "Reword", help: "Reword", when: one, asks: true, run: () => dialogs.reword(review) }),
    deciding({ keys: ["p"], label: "Find parent", help: "Search for another parent", when: one, asks: true, run: () => dialogs.findParent(review) }),
    deciding({ keys: ["n"], label: "New parent", help: "Create a missing parent", when: one, asks: true, run: () => dialogs.newParent(review) }),
    deciding({ keys: ["x"], help: "Select, to decide several at once", decides: false, when: () => review.row?.open, run: edit((row) => (row.checked = !row.checked)) }),
    deciding({ keys: ["X"], help: "Select the whole list", when: () => queue.rows.some((row) => row.open), run: () => review.selectAll() }),
    deciding({
      keys: ["Escape"], help: "Select none", decides: false, when: () => queue.checked.length > 0,
      label: () => (queue.checked.length ? `Clear ${queue.checked.length} selected` : "Select none"),
      run: edit(() => queue.rows.forEach((row) => (row.checked = false))),
    }),
    { keys: ["."], help: "Show the new suggestions", run: () => review.reload(review.row?.open && review.row.id, { withFresh: true }) },
    { keys: ["[", "]"], help: "The lane before, or after", run: (key) => toolbar.stepLane(key === "]" ? 1 : -1) },
    { keys: ["/"], help: "Search", run: () => toolbar.search.focus() },
    { keys: ["v"], help: "See the candidates on the map", when: () => review.row, run: () => location.assign(pageUrl("/map", { suggestion: review.row.id })) },
  ];
}
