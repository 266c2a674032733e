// A draft with a moderator's edits. Each edit is kept under its node's first voice, so it outlasts a newer draft.
import { kept } from "../parts/kept.js";

const saved = kept("first draft", {});

export class Proposal {
  #edits = saved.read();

  /** A node's `stance` is to the question, so that it holds wherever the node is moved. */
  constructor({ nodes, open, revision }) {
    Object.assign(this, { open, revision });
    const byId = new Map();
    for (const node of nodes) {
      const above = byId.get(node.parent_id);
      const theme = !node.relation;
      byId.set(node.id, {
        ...node,
        theme,
        drafted: node.text,
        key: theme ? `theme ${node.text}` : node.voices[0].suggestion_id,
        under: above?.key ?? "",
        stance: (node.relation === "con") === (above?.stance === "con") ? "pro" : "con",
        // A theme's own voices are too loose to confirm, so they stay in the queue.
        voices: theme ? [] : node.voices,
        machineWorded: false,
        taken: true,
        unticked: [],
      });
    }
    this.nodes = [...byId.values()].map((node) => ({ ...node, ...this.#edits[node.key] }));
    // A newer draft may lack the node that another was moved under, or have the two the other way round.
    const reached = this.#below("");
    for (const node of this.nodes) if (!reached.includes(node)) node.under = "";
  }

  children(key) {
    return this.nodes.filter((node) => node.under === key);
  }

  edit(node, change) {
    Object.assign(node, change);
    this.#edits[node.key] = { ...this.#edits[node.key], ...change };
    saved.write(this.#edits);
  }

  /** What to send. Those under a node that is left out move up. */
  taken(key = "", parent = null) {
    return this.children(key).flatMap((node) => {
      const ids = node.voices.map((voice) => voice.suggestion_id);
      const ticked = ids.filter((id) => !node.unticked.includes(id));
      if (!node.taken || !(node.theme || ticked.length)) return this.taken(node.key, parent);
      const below = this.taken(node.key, node);
      const relation = node.stance === (parent?.stance ?? "pro") ? "pro" : "con";
      return [{
        id: node.id,
        parent_id: parent?.id,
        relation: node.theme ? null : relation,
        text: node.text,
        generated: node.machineWorded,
        suggestion_ids: ticked,
        unticked_ids: ids.filter((id) => !ticked.includes(id)),
      }, ...below];
    });
  }

  #below(key) {
    return this.children(key).flatMap((node) => [node, ...this.#below(node.key)]);
  }
}
