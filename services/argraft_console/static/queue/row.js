// One suggestion on the page: what is known of it, and what changed since the moderator saw it.
import { get, path } from "../open/api.js";
import { mapRoute } from "../parts/context.js";
import { quoted } from "../parts/format.js";
import { fate, wordingOf } from "../parts/words.js";
import { Draft } from "./draft.js";

/** Every node that an item shows, as { node, path }. */
export const shownNodes = ({ parents, duplicate, other }) => [...parents, duplicate, other].filter(Boolean);

export class Row {
  checked = false;
  /** Decided on this page, and so out of the list. */
  done = false;
  /** What somebody else did to it, in words. */
  fate = null;
  /** Sentences on what changed since it was last shown. */
  changes = [];
  #item = null;
  #shown = null;

  constructor(id) {
    this.id = id;
    this.draft = new Draft(id);
  }

  get open() {
    return !this.done && !this.fate;
  }

  get wording() {
    return this.draft.wording ?? wordingOf(this.suggestion);
  }

  /** A repeat is merged, unless the moderator has begun to place it. */
  get merges() {
    return Boolean(this.suggestion.duplicate_of) && this.draft.untouched;
  }

  /** `revision` is the map's version that the moderator sees this entry at. */
  update(entry, revision) {
    const { status } = entry.suggestion;
    const [was, now] = [this.suggestion && wordingOf(this.suggestion), wordingOf(entry.suggestion)];
    if (was && now && was !== now) this.changes = [`Its post was edited: the passage was ${quoted(was, 200)}.`];
    Object.assign(this, { entry, revision, version: revision, suggestion: entry.suggestion, done: false });
    this.fate = status === "pending" ? null : fate(status, entry.decided_by);
    if (this.fate) this.draft.stopKeeping();
    return this;
  }

  /** The API's item, with `other`: the drafted node, where no candidate stands for it. */
  item() {
    this.#item ??= this.#fetch().catch((failure) => {
      this.forget();
      throw failure;
    });
    return this.#item;
  }

  forget() {
    this.#item = null;
  }

  /** Take in the item that goes on the screen. True if it differs from what the moderator saw. */
  show(item) {
    const [before, earlierChanges] = [this.#shown, this.changes];
    this.#shown = item;
    this.changes = [];
    this.update(item.entry, item.revision);
    if (before && !this.changes.length && before.post.text !== item.post.text) this.changes.push("Its post was edited.");
    const news = [...this.changes, this.#parentChange(before, item), this.#repeatChange(before, item)].filter(Boolean);
    this.changes = [...new Set([...earlierChanges, ...news])];
    return news.length > 0 && this.open;
  }

  async #fetch() {
    const item = await get(mapRoute + path`/suggestions/${this.id}`);
    const { place } = this.draft;
    if (!place || (!place.newParent && item.parents.some(({ node }) => node.id === place.node_id))) return item;
    const { nodes } = await get(`${mapRoute}/nodes`, { node_ids: place.node_id });
    return { ...item, other: nodes[0] };
  }

  #parentChange(before, item) {
    const { place } = this.draft;
    const seen = place ?? before?.entry.suggestion.candidates[0];
    if (!seen) return null;
    const now = (place ? shownNodes(item) : item.parents.slice(0, 1)).find(({ node }) => node.id === seen.node_id)?.node;
    if (place) this.draft.set({ place: now ? { ...place, text: now.text } : null });
    if (now) return now.text !== seen.text && `Its parent was reworded: it said ${quoted(seen.text, 200)}.`;
    return place
      ? `The parent that you chose, ${quoted(seen.text)}, has left the map. Check the new parent and side.`
      : `Its likeliest parent is no longer ${quoted(seen.text)}.`;
  }

  #repeatChange(before, item) {
    const [was, now] = [before?.duplicate?.node, item.duplicate?.node];
    if (!before || was?.text === now?.text) return null;
    return was ? `The node that it repeated, ${quoted(was.text)}, has changed.` : "It now repeats a node.";
  }
}
