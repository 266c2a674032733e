// The rows on the screen, and what the server does to them. No row comes or goes unless the moderator asks.
import { get, withQuery } from "../open/api.js";
import { mapRoute, userName } from "../parts/context.js";
import { postOnce } from "../parts/resend.js";
import { UndoStack } from "../parts/undo.js";
import { fate } from "../parts/words.js";
import { Row } from "./row.js";

const SETTLING = /^suggestion_(accepted|merged|rejected|withdrawn)$/;
/** As many ids as fit one address. */
export const MOST_NAMED = 100;

function pageOf(ids, filters) {
  const named = new URLSearchParams(ids.map((id) => ["ids", id]));
  return get(`${withQuery(`${mapRoute}/suggestions`, { ...filters, limit: MOST_NAMED })}&${named}`);
}

export class Queue {
  rows = [];
  counts = {};
  /** The ids of suggestions that arrived since the list was loaded. */
  waiting = new Set();
  /** How many of those would be rows under the filters. Others joined a group, or don't match. */
  fresh = 0;
  cursor = "";
  history = new UndoStack("queue");
  #known = new Map();
  #turn;

  constructor(filters) {
    this.filters = filters;
  }

  get checked() {
    return this.rows.filter((row) => row.checked && row.open);
  }

  /** How many are pending under the filters, listed or not. */
  get total() {
    const { lane } = this.filters;
    return lane ? this.counts[lane] ?? 0 : Object.values(this.counts).reduce((sum, count) => sum + count, 0);
  }

  /** A row outlives a change of filters. */
  row(id) {
    if (!this.#known.has(id)) this.#known.set(id, new Row(id));
    return this.#known.get(id);
  }

  /** Start the list over, or add its next page. False if a later load overtook this one. */
  async load({ more = false, withFresh = false } = {}) {
    const turn = more ? this.#turn : (this.#turn = Symbol());
    const page = await get(`${mapRoute}/suggestions`, { ...this.filters, cursor: more ? this.cursor : "" });
    const fresh = withFresh && (await this.#freshPage());
    if (turn !== this.#turn) return false;
    if (!more) {
      for (const row of this.rows) row.checked = false;
      Object.assign(this, { rows: [], waiting: new Set(), fresh: 0, revision: page.revision });
    }
    this.rows.push(...this.#unlisted(page));
    // Those that rank below the first page were promised too.
    if (fresh) this.rows.unshift(...this.#unlisted(fresh));
    this.cursor = page.next_cursor;
    this.counts = page.lane_counts;
    return true;
  }

  async recount() {
    const turn = this.#turn;
    const [page, fresh] = await Promise.all([get(`${mapRoute}/suggestions`, { ...this.filters, limit: 1 }), this.#freshPage()]);
    if (turn !== this.#turn) return;
    this.counts = page.lane_counts;
    this.fresh = fresh ? fresh.entries.length : this.waiting.size;
  }

  /** Read these rows again, and list those that are pending. Returns those. */
  async refresh(ids) {
    const rows = [];
    for (let start = 0; start < ids.length; start += MOST_NAMED) {
      const { entries, revision } = await pageOf(ids.slice(start, start + MOST_NAMED), { every_voice: true });
      rows.push(...entries.map((entry) => this.row(entry.suggestion.id).update(entry, revision)));
    }
    for (const row of rows) {
      row.forget();
      row.draft.set();
      this.waiting.delete(row.id);
    }
    this.rows.unshift(...rows.filter((row) => !this.rows.includes(row)));
    return rows;
  }

  /** The open row after `row`, or before it for a `step` of -1. */
  beside(row, step) {
    const rows = step > 0 ? this.rows : this.rows.toReversed();
    return rows.slice(rows.indexOf(row) + 1).find((other) => other.open);
  }

  /** Take in an event, and return the row that it changed, if any. */
  hear(event) {
    const { kind, suggestion_id: id, actor, lane, version } = event;
    const row = this.rows.find((row) => row.id === id);
    if (row && (row.deciding || version <= row.version)) return null;
    row?.forget();
    const [, status] = SETTLING.exec(kind) ?? [];
    if (status) {
      this.waiting.delete(id);
      if (row) row.fate = fate(status, (status !== "withdrawn" || event.undoes) && actor);
      // The decision whose answer was lost had been saved after all.
      if (row?.sentWith && actor === userName) this.history.push(event, row.sentWith);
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
    const sentWith = rows.map((row) => row.id);
    for (const row of rows) Object.assign(row, { deciding: true, sentWith });
    try {
      const { action, refusals } = await postOnce(`${mapRoute}/decisions`, { decisions });
      const refused = new Set(refusals.map(({ id }) => id));
      const decided = rows.filter((row) => !refused.has(row.id));
      for (const row of rows) Object.assign(row, { checked: false, sentWith: null });
      for (const row of decided) {
        Object.assign(row, { done: true, version: action.version, changes: [] });
        row.draft.stopKeeping();
      }
      this.history.push(action, decided.map((row) => row.id));
      return { decided, refusals };
    } finally {
      for (const row of rows) {
        row.deciding = false;
        row.forget();
      }
    }
  }

  #freshPage() {
    return this.waiting.size > 0 && this.waiting.size <= MOST_NAMED && pageOf([...this.waiting], this.filters);
  }

  #unlisted({ entries, revision }) {
    return entries.flatMap((entry) => {
      const row = this.row(entry.suggestion.id);
      this.waiting.delete(row.id);
      if (this.rows.includes(row)) return [];
      row.forget();
      return row.update(entry, revision);
    });
  }
}
