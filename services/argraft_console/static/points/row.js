// One point on the page: what the moderator sees of it, what they have chosen, and what changed since.
import { get, path } from "../open/api.js";
import { mapRoute } from "../parts/context.js";
import { count, quoted } from "../parts/format.js";
import { kept } from "../parts/kept.js";
import { LIKELY } from "../parts/voice_list.js";
import { folded } from "../parts/words.js";

export const SCREENFUL = 7;

/** `typed` is the moderator's own wording, and `picked` somebody else's. `parent` is { node_id, relation }. */
const BLANK_DRAFT = { typed: null, picked: null, parent: null, into_id: null, unticked: [], voices: SCREENFUL };

export const pointRoute = (id) => mapRoute + path`/points/${id}`;
export const unlessGone = (failure) => (failure.status === 404 ? null : Promise.reject(failure));

/** A wording is a voice's passage or a part of it, with its first letter and its end made tidy. */
function says(voice, wording) {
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
  /** Sentences on what changed since it was last shown. */
  changes = [];
  #kept;

  constructor(id) {
    this.id = id;
    this.#kept = kept(`draft of point ${id}`, BLANK_DRAFT);
    this.draft = this.#kept.read();
  }

  get open() {
    return !this.done && !this.gone;
  }

  /** The draft outlasts navigation and a reload. */
  choose(changes) {
    this.draft = { ...this.draft, ...changes };
    this.#kept.write(this.draft);
  }

  forgetDraft() {
    this.draft = BLANK_DRAFT;
    this.#kept.write(null);
  }

  get ticked() {
    return this.details.voices.filter((voice) => !this.draft.unticked.includes(voice.suggestion_id));
  }

  get unticked() {
    return this.details.voices.filter((voice) => this.draft.unticked.includes(voice.suggestion_id));
  }

  tick({ suggestion_id }, on) {
    const others = this.draft.unticked.filter((id) => id !== suggestion_id);
    this.choose({ unticked: on ? others : [...others, suggestion_id] });
  }

  /** The language model's wording, while a voice that bears it out is ticked. */
  get generated() {
    const { generated } = this.details?.point ?? this.point;
    return generated && (!this.details || this.ticked.some((voice) => generated.suggestion_ids.includes(voice.suggestion_id))) ? generated : null;
  }

  get isMachineWorded() {
    return this.generated?.text === this.wording;
  }

  /** Not the words of a voice that was found to say something else. */
  get wordings() {
    const { wording, other_wordings } = this.details.point;
    const isOdd = (text) => this.unticked.some((voice) => says(voice, text)) && !this.ticked.some((voice) => says(voice, text));
    const fitting = [wording, ...other_wordings].filter((text) => !isOdd(text));
    const own = fitting.length ? fitting : [this.ticked[0]?.text ?? wording];
    return this.generated ? [this.generated.text, ...own] : own;
  }

  get wording() {
    const { typed, picked } = this.draft;
    if (typed?.trim()) return typed.trim();
    if (!this.details) return this.generated?.text ?? this.point.wording;
    // Picked words go when their voice does, as its post may have been deleted.
    const holds = picked && (this.wordings.includes(picked) || this.ticked.some((voice) => voice.text === picked));
    return holds ? picked : this.wordings[0];
  }

  /** Each a { node, path, relation }, with a candidate's scores. One that was searched for comes last. */
  get parents() {
    const { point, parents, found } = this.details;
    const offered = parents.map((placed, at) => ({ ...point.candidates[at], ...placed }));
    const all = found ? [...offered, { ...found, relation: point.stance }] : offered;
    const { node_id, relation } = this.draft.parent ?? {};
    return all.map((each) => (each.node.id === node_id && each.relation !== relation ? { ...each, relation, relation_score: 1 } : each));
  }

  get parent() {
    const { parents } = this;
    return parents.find(({ node }) => node.id === this.draft.parent?.node_id) ?? parents[0];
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

  placeUnder({ node, relation }) {
    this.choose({ parent: { node_id: node.id, relation }, into_id: null });
  }

  /** The API's details, with `found`: the chosen parent, where no candidate stands for it. Null once it is gone. */
  async read() {
    const details = await get(pointRoute(this.id), { voices: this.draft.voices }).catch(unlessGone);
    const node_ids = this.draft.parent?.node_id;
    if (!details || !node_ids || details.parents.some(({ node }) => node.id === node_ids)) return details;
    const { nodes } = await get(`${mapRoute}/nodes`, { node_ids });
    return { ...details, found: nodes.find(({ node }) => node.id === node_ids) };
  }

  /** Take in what goes on the screen. With `seen`, which `look()` gave, say how it differs from that. */
  show(details, seen) {
    // The voices that were there keep their places, and so their keys.
    const order = this.details?.voices.map((voice) => voice.suggestion_id) ?? [];
    const place = ({ suggestion_id }) => (order.includes(suggestion_id) ? order.indexOf(suggestion_id) : order.length);
    this.details = { ...details, voices: details.voices.toSorted((one, other) => place(one) - place(other)) };
    Object.assign(this, { point: details.point, done: false, gone: false });
    const lostParent = this.draft.parent && this.parent.node.id !== this.draft.parent.node_id;
    if (lostParent) this.choose({ parent: null });
    this.changes = [
      lostParent && "The parent that you chose has left the map.",
      ...(seen ? differences(seen, this.look()) : []),
    ].filter(Boolean);
  }

  /** All that a decision would rest on. */
  look() {
    const { details: { voices }, wording, parent, repeat } = this;
    return { voices, wording, parent: `${parent.relation} ${quoted(parent.node.text, 200)}`, repeat: repeat?.node.text, asked: this.draft.voices };
  }
}

function differences(was, now) {
  const among = (voices, { suggestion_id }) => voices.find((voice) => voice.suggestion_id === suggestion_id);
  const left = was.voices.filter((voice) => !among(now.voices, voice)).length;
  const edited = was.voices.filter((voice) => (among(now.voices, voice) ?? voice).text !== voice.text).length;
  const came = now.asked === was.asked ? now.voices.filter((voice) => !among(was.voices, voice)).length : 0;
  return [
    left > 0 && `${count(left, "voice")} left this point.`,
    came > 0 && `${count(came, "voice")} came, ticked.`,
    edited > 0 && `${count(edited, "voice")} changed.`,
    was.wording !== now.wording && "Its wording changed.",
    was.parent && was.parent !== now.parent && `Its place changed: it was ${was.parent}.`,
    was.repeat && was.repeat !== now.repeat && `The node to merge into changed: it was ${quoted(was.repeat, 200)}.`,
  ];
}
