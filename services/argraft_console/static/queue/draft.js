// What a moderator has chosen for a suggestion, before deciding it. It outlasts navigation and a reload.
import { kept } from "../parts/kept.js";
import { SURE_OF_SIDE } from "../parts/widgets.js";

export const sideIsUncertain = (argument, candidate) =>
  argument.flags.length > 0 || candidate.relation_score < SURE_OF_SIDE;

export class Draft {
  /**
   * Null for the best candidate, or { node_id, text, relation }: a side belongs to its parent, and goes with it.
   * With `newParent`, { text, relation }, the node is the one that the new parent goes under.
   */
  place = null;
  wording = null;
  #kept;

  constructor(suggestionId) {
    this.#kept = kept(`draft of suggestion ${suggestionId}`);
    Object.assign(this, this.#kept.read());
  }

  get untouched() {
    return !this.place && !this.wording;
  }

  set(changes = {}) {
    Object.assign(this, changes);
    this.#kept.write(this.untouched ? null : this);
  }

  /** It stays on this page, for an undo. */
  stopKeeping() {
    this.#kept.write(null);
  }

  /** Where accepting would put the suggestion. It has a candidate's scores only while its side is the model's. */
  target({ candidates }) {
    return this.place ?? candidates[0];
  }

  flip(suggestion) {
    const { node_id, text, relation, newParent } = this.target(suggestion);
    this.set({ place: { node_id, text, newParent, relation: relation === "pro" ? "con" : "pro" } });
  }

  /** Names the parent and side that were on the screen, so that a newer ranking can't take their place. */
  acceptance(suggestion) {
    const { node_id, relation, newParent } = this.target(suggestion);
    const parent = newParent ? { new_parent: { ...newParent, parent_id: node_id } } : { parent_id: node_id };
    return { kind: "accept", ...parent, relation, text: this.wording };
  }
}
