// The rows on the screen, and what the server does to them. No row comes or goes unless the moderator asks.
import { get, path, post } from "../open/api.js";
import { mapRoute } from "../parts/context.js";
import { undo } from "../parts/undo.js";
import { fate, wordingOf } from "../parts/words.js";
import { Draft } from "./draft.js";

const SETTLING = /^suggestion_(accepted|merged|rejected|withdrawn)$/;

class Row {
  draft = new Draft();
  checked = false;
  /** Decided on this page, and so out of the list. */
  done = false;
  /** What somebody else did to it, in words. */
  fate = null;
  notice = null;
  #item = null;

  constructor(id) {
    this.id = id;
  }

  get open() {
    return !this.done && !this.fate;
  }

  get wording() {
    return this.draft.wording ?? wordingOf(this.suggestion);
  }

  /** `revision` is the map's version that the moderator sees this entry at. */
  update(entry, revision) {
    const { status } = entry.suggestion;
    Object.assign(this, { entry, revision, version: revision, suggestion: entry.suggestion, done: false });
    this.fate = status === "pending" ? null : fate(status, entry.decided_by);
    return this;
  }

  item() {
    this.#item ??= get(mapRoute + path`/suggestions/${this.id}`).catch((failure) => {
      this.forget();
      throw failure;
    });
    return this.#item;
  }

  forget() {
    this.#item = null;
  }
}

export class Queue {
  rows = [];
  counts = {};
  /** The ids of suggestions that arrived since the list was loaded. */
  waiting = new Set();
  cursor = "";
  #known = new Map();
  #history = [];
  #turn;

  constructor(filters) {
    this.filters = filters;
  }

  get checked() {
    return this.rows.filter((row) => row.checked && row.open);
  }

  get canUndo() {
    return this.#history.length > 0;
  }

  /** A row outlives a change of filters, and its draft with it. */
  row(id) {
    if (!this.#known.has(id)) this.#known.set(id, new Row(id));
    return this.#known.get(id);
  }

  /** Start the list over, or add its next page. False if a later load overtook this one. */
  async load({ more = false } = {}) {
    const turn = more ? this.#turn : (this.#turn = Symbol());
    const page = await get(`${mapRoute}/suggestions`, { ...this.filters, cursor: more ? this.cursor : "" });
    if (turn !== this.#turn) return false;
    if (!more) {
      for (const row of this.rows) row.checked = false;
      this.rows = [];
      this.waiting = new Set();
      this.revision = page.revision;
    }
    for (const entry of page.entries) {
      const row = this.row(entry.suggestion.id);
      this.waiting.delete(row.id);
      if (this.rows.includes(row)) continue;
      row.forget();
      this.rows.push(row.update(entry, page.revision));
    }
    this.cursor = page.next_cursor;
    this.counts = page.lane_counts;
    return true;
  }

  async recount() {
    const turn = this.#turn;
    const page = await get(`${mapRoute}/suggestions`, { ...this.filters, limit: 1 });
    if (turn === this.#turn) this.counts = page.lane_counts;
  }

  /** The open row after `row`, or before it for a `step` of -1. */
  beside(row, step) {
    const rows = step > 0 ? this.rows : this.rows.toReversed();
    return rows.slice(rows.indexOf(row) + 1).find((other) => other.open);
  }

  /** Take in an event, and return the row that it changed, if any. */
  hear({ kind, suggestion_id: id, actor, lane, version }) {
    const row = this.rows.find((row) => row.id === id);
    if (row && (row.deciding || version <= row.version)) return null;
    row?.forget();
    const [, status] = SETTLING.exec(kind) ?? [];
    if (status) {
      this.waiting.delete(id);
      if (row) row.fate = fate(status, actor);
    } else if (kind === "suggestion_added" || kind === "suggestion_reopened") {
      const inLane = !this.filters.lane || !lane || lane === this.filters.lane;
      if (row && !row.done) row.fate = null;
      else if (inLane && version > this.revision) this.waiting.add(id);
    }
    return row;
  }

  /** Send `decisionOf(row)` for each row, as one action. Returns the rows decided, and the refusals. */
  async decide(rows, decisionOf) {
    const decisions = rows.map((row) => ({ suggestion_id: row.id, revision: row.revision, ...decisionOf(row) }));
    for (const row of rows) row.deciding = true;
    try {
      const { action, refusals } = await post(`${mapRoute}/decisions`, { decisions });
      const reasons = new Map(refusals.map(({ id, reason }) => [id, reason]));
      for (const row of rows) {
        Object.assign(row, { done: !reasons.has(row.id), notice: reasons.get(row.id), checked: false });
      }
      const decided = rows.filter((row) => row.done);
      for (const row of decided) row.version = action.version;
      this.#history.push({ action, rows: decided });
      return { decided, refusals };
    } finally {
      for (const row of rows) {
        row.deciding = false;
        row.forget();
      }
    }
  }

  /** Take back this page's last action, and return its rows. */
  async undo() {
    const last = this.#history.at(-1);
    const { version } = await undo(last.action).catch((failure) => {
      // A refused undo must not bar the way to the ones before it.
      if (failure.status === 409) this.#history.pop();
      throw failure;
    });
    this.#history.pop();
    for (const row of last.rows) {
      Object.assign(row, { done: false, fate: null, version, revision: version });
      this.waiting.delete(row.id);
      if (!this.rows.includes(row)) this.rows.unshift(row);
    }
    return last.rows;
  }
}
