// One point on the page: what the moderator sees of it, and what they have chosen.
import { get, path, withQuery } from "../open/api.js";
import { mapRoute } from "../parts/context.js";
import { kept } from "../parts/kept.js";
import { LIKELY } from "../parts/voice_list.js";
import { folded } from "../parts/words.js";
import { differences, look } from "./changes.js";

export const SCREENFUL = 5;

/**
 * `typed` is the moderator's own wording, and `picked` somebody else's, which stands before it.
 * `parent` is { node_id, relation }. With `newParent`, { text, relation }, its node is the one that that goes under.
 * `ticks` has an [id, tick] for each voice that was shown, as of `revision`. A tick of null is a voice that nobody
 * has judged, as it is only near or came unasked, so that no decision names it. `read` is whether the ticks began from a read point.
 */
const BLANK_DRAFT = { typed: null, picked: null, parent: null, into_id: null, ticks: [], revision: 0, read: false, touched: false };

export const pointRoute = (id) => mapRoute + path`/points/${id}`;
export const unlessGone = (failure) => (failure.status === 404 ? null : Promise.reject(failure));
export const idsOf = (voices) => voices.map((voice) => voice.suggestion_id);

/** A wording is a voice's passage or a part of it, with its first letter and its end made tidy. */
export function says(voice, wording) {
  const bare = (text) => folded(text).replace(/\s+/g, " ").replace(/\.$/, "");
  return bare(voice.text).includes(bare(wording));
}

export class Row {
  /** As the API gave it last, for the list and its counts. */
  point = null;
  /** What is on the screen, and so what a decision names. */
  details = null;
  /** Decided on this page, and so out of the list. */
  done = false;
  /** It left the queue by another's doing. */
  gone = false;
  selected = false;
  /** A link, a split or an undo put it in the list, and not the queue's order. */
  inserted = false;
  /** Sentences on what changed since it was last shown. */
  changes = [];
  /** The voices whose posts were edited since then. */
  edited = [];
  /** A sentence for each action that decided or deleted voices of it since then. */
  fates = new Map();
  #kept;

  constructor(id) {
    this.id = id;
    this.#kept = kept(`choices for point ${id}`, BLANK_DRAFT);
    this.draft = this.#kept.read();
  }

  get open() {
    return !this.done && !this.gone;
  }

  /** The draft outlasts navigation and a reload. */
  choose(changes) {
    this.draft = { ...this.draft, touched: true, ...changes };
    this.#kept.write(this.draft);
  }

  /** It leaves the screen. If nothing was chosen for it, or it is decided, it starts afresh next time. */
  leave() {
    Object.assign(this, { details: null, changes: [], fates: new Map() });
    if (this.draft.touched && !this.done) return;
    this.draft = BLANK_DRAFT;
    this.#kept.write(null);
  }

  /** Those on the screen. Each keeps its place, and so its key. */
  get voices() {
    return this.draft.ticks.flatMap(([id]) => this.details.voices.find((voice) => voice.suggestion_id === id) ?? []);
  }

  tickOf({ suggestion_id }) {
    return this.draft.ticks.find(([id]) => id === suggestion_id)?.[1];
  }

  get ticked() {
    return this.voices.filter((voice) => this.tickOf(voice));
  }

  get unticked() {
    return this.voices.filter((voice) => this.tickOf(voice) === false);
  }

  /** Those that were unticked, and those that never had a tick. */
  get leftOut() {
    return this.voices.filter((voice) => !this.tickOf(voice));
  }

  /** Its second reading came after its voices were shown. */
  get isReadSince() {
    return this.point.read && !this.draft.read && this.point.voice_count > 1;
  }

  /** Its voices are shown and ticked afresh. The other choices stay. */
  forgetVoices() {
    this.details = null;
    this.choose({ ticks: [], revision: 0, touched: this.draft.touched });
  }

  tick(voices, on) {
    this.choose({ ticks: this.draft.ticks.map(([id, was]) => [id, idsOf(voices).includes(id) ? on : was]) });
  }

  /** The language model's wording, while a voice that bears it out is ticked. */
  get generated() {
    const { generated } = this.details?.point ?? this.point;
    return generated && (!this.details || idsOf(this.ticked).some((id) => generated.suggestion_ids.includes(id))) ? generated : null;
  }

  get isMachineWorded() {
    return this.generated?.text === this.wording;
  }

  /** The moderator's own comes first. Once a voice is left out, only the words of ticked ones are offered. */
  get wordings() {
    const { details: { point }, draft: { typed }, voices, ticked } = this;
    const fitting = [point.wording, ...point.other_wordings]
      .filter((text) => ticked.length === voices.length || ticked.some((voice) => says(voice, text)));
    const spoken = fitting.length ? fitting : [ticked[0]?.text ?? point.wording];
    return [...new Set([typed?.trim(), this.generated?.text, ...spoken])].filter(Boolean);
  }

  get wording() {
    const { typed, picked } = this.draft;
    if (!this.details) return (!picked && typed?.trim()) || (this.generated?.text ?? this.point.wording);
    // Picked words go when their voice does, as its post may have been deleted.
    const holds = picked && (this.wordings.includes(picked) || this.ticked.some((voice) => voice.text === picked));
    return holds ? picked : this.wordings[0];
  }

  /** Each a { node, path, relation }, with a candidate's scores. One that was searched for, or is new, comes last. */
  get parents() {
    const { point, parents, found } = this.details;
    const { node_id, relation, newParent } = this.draft.parent ?? {};
    const all = parents.map((placed, at) => ({ ...point.candidates[at], ...placed }));
    if (newParent && found) return [...all, { node: { ...newParent, id: "" }, path: [...found.path, found.node], relation, newParent }];
    if (found && !all.some(({ node }) => node.id === found.node.id)) all.push({ ...found, relation: point.stance });
    return all.map((each) => (each.node.id === node_id && each.relation !== relation ? { ...each, relation, relation_score: 1 } : each));
  }

  get parent() {
    const { parents } = this;
    return parents.find((each) => each.newParent) ?? parents.find(({ node }) => node.id === this.draft.parent?.node_id) ?? parents[0];
  }

  get repeats() {
    return this.details.repeated.map((placed, at) => ({ ...placed, score: this.details.point.repeats[at].score }));
  }

  /** The node that merging would name, if any is offered. */
  get repeat() {
    return this.repeats.find(({ node }) => node.id === this.draft.into_id) ?? this.repeats[0];
  }

  /** Whether merging is what is suggested. */
  get merges() {
    const { parent, into_id } = this.draft;
    return this.repeats.some(({ node }) => node.id === into_id) || (!parent && this.repeat?.score >= LIKELY);
  }

  placeUnder({ node, path: above, relation, newParent }) {
    this.choose({ parent: { node_id: (newParent ? above.at(-1) : node).id, relation, newParent }, into_id: null });
  }

  /** The API's details, with `found`: the chosen parent. Null once the point is gone. `wanted` are voices to bring. */
  async read({ words, author }, wanted = []) {
    const first = [...this.draft.ticks.map(([id]) => id), ...wanted];
    const address = withQuery(pointRoute(this.id), { words, author, voices: first.length + SCREENFUL });
    const details = await get([address, ...first.map((id) => `first=${encodeURIComponent(id)}`)].join("&")).catch(unlessGone);
    if (details || this.draft.typed) await this.#forgetDeleted(idsOf(details?.voices ?? []));
    const node_ids = this.draft.parent?.node_id;
    if (!details || !node_ids) return details;
    const { nodes } = await get(`${mapRoute}/nodes`, { node_ids });
    return { ...details, found: nodes.find(({ node }) => node.id === node_ids) };
  }

  /** A typed wording begins as a voice's words, so it doesn't outlive the deletion of a post that was shown. */
  async #forgetDeleted(present) {
    const missing = this.draft.ticks.map(([id]) => id).filter((id) => !present.includes(id));
    const items = await Promise.all(missing.map((id) => get(mapRoute + path`/suggestions/${id}`).catch(unlessGone)));
    const deleted = missing.filter((_, at) => !items[at]?.post.text);
    if (!deleted.length) return;
    const { typed, ticks, touched } = this.draft;
    this.fates.set("deletion", `A voice's post was deleted.${typed ? " Your wording went with it, as it may have held its words." : ""}`);
    this.choose({ typed: null, picked: null, ticks: ticks.filter(([id]) => !deleted.includes(id)), touched });
  }

  /** Take in what `read` gave, and note how it differs from what was on the screen. */
  show(details, { words, author, wanted = [], more = false }) {
    const [before, { ticks, revision, touched, parent }] = [this.details && look(this), this.draft];
    this.changes = [...this.fates.values()];
    Object.assign(this, { details, gone: !details });
    if (!details) return;
    this.fates.clear();
    Object.assign(this, { point: details.point, done: false });
    const known = this.voices;
    this.edited = known.filter((voice) => voice.edited > revision);

    // While a point is on the screen, no voice takes the place of another.
    const spare = before && known.length ? 0 : SCREENFUL - known.length;
    const isAskedFor = ({ suggestion_id }) => more || words || author || wanted.includes(suggestion_id);
    const isWeak = (voice) => !voice.matched && (details.point.read || voice.says != null);
    const newcomers = details.voices.filter((voice) => !known.includes(voice) && (isAskedFor(voice) || !isWeak(voice)))
      .slice(0, more ? SCREENFUL : Math.max(spare, wanted.length));
    const isSought = (voice) => !author || folded(voice.author ?? "") === folded(author);
    const added = newcomers.map((voice) => [voice.suggestion_id, ((more || !revision) && voice.matched && isSought(voice)) || null]);
    const lostParent = parent && !details.found;
    this.choose({ ticks: [...ticks, ...added], revision: details.revision, read: revision ? this.draft.read : details.point.read, touched, parent: lostParent ? null : parent });
    if (lostParent) this.changes.push("The parent that you chose has left the map.");
    this.changes.push(...differences(before, look(this), { edited: this.edited, added: newcomers }));
  }
}
