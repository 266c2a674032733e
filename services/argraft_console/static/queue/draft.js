// What a moderator has chosen for a suggestion, before deciding it.

const SURE_OF_SIDE = 0.6;

export const sideIsUncertain = (argument, candidate) =>
  argument.flags.length > 0 || candidate.relation_score < SURE_OF_SIDE;

export class Draft {
  /** A candidate's node id, or null for the best. */
  candidateId = null;
  /** In place of a candidate: { node, path, relation, newParent? }. */
  other = null;
  /** The side that the moderator set, over the model's. */
  side = null;
  wording = null;

  choose(candidateId, other = null) {
    Object.assign(this, { candidateId, other, side: null });
  }

  /** Where accepting would put the suggestion. */
  target({ candidates }) {
    const chosen = this.other ?? candidates.find(({ node_id }) => node_id === this.candidateId) ?? candidates[0];
    return { chosen, relation: this.side ?? chosen.relation };
  }

  flip(suggestion) {
    this.side = this.target(suggestion).relation === "pro" ? "con" : "pro";
  }

  /** Names the parent and side that were on the screen, so that a newer ranking can't take their place. */
  acceptance(suggestion) {
    const { chosen, relation } = this.target(suggestion);
    const parent = chosen.newParent ? { new_parent: chosen.newParent } : { parent_id: chosen.node_id ?? chosen.node.id };
    return { kind: "accept", ...parent, relation, text: this.wording };
  }
}
