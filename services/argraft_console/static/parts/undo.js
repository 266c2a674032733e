import { mapRoute } from "./context.js";
import { h } from "./dom.js";
import { kept } from "./kept.js";
import { postOnce } from "./resend.js";
import { reporting, toast } from "./toast.js";

const MOST_KEPT = 200;

const undo = (action) => postOnce(`${mapRoute}/undo`, { action_id: action.action_id });

export const undoButton = (action, afterwards) => h("button", {
  onclick: reporting(async () => {
    await undo(action);
    toast("Undone.");
    await afterwards();
  }),
}, "Undo");

/** One page's own actions, to take back one after another. They outlast navigation and a reload. */
export class UndoStack {
  #kept;
  #steps;

  constructor(page) {
    this.#kept = kept(`undo on ${page}`, []);
    this.#steps = this.#kept.read();
  }

  get canUndo() {
    return this.#steps.length > 0;
  }

  /** `note` is JSON that `undo` hands back, such as the ids to show again. */
  push({ action_id }, note) {
    if (!action_id || this.#steps.some((step) => step.action_id === action_id)) return;
    this.#keep([...this.#steps, { action_id, note }].slice(-MOST_KEPT));
  }

  /** Take back the last action, and return its note. */
  async undo() {
    const last = this.#steps.at(-1);
    const drop = () => this.#keep(this.#steps.filter((step) => step !== last));
    await undo(last).catch((failure) => {
      // A refused undo must not bar the way to the ones before it.
      if ([404, 409].includes(failure.status)) drop();
      throw failure;
    });
    drop();
    return last.note;
  }

  #keep(steps) {
    this.#steps = steps;
    this.#kept.write(steps);
  }
}
