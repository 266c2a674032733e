// The list of points. Its rows keep their places while the queue changes under them.
import { get } from "../open/api.js";
import { mapRoute } from "../parts/context.js";
import { pointRoute, Row, unlessGone } from "./row.js";

const PAGE = 30;

export const readPoints = (query) => get(`${mapRoute}/points`, { limit: PAGE, voices: 0, ...query });

export class Points {
  rows = [];
  /** The last page that was read, for its counts. */
  page = null;
  /** How many points would stand among these rows if the list were read again. */
  fresh = 0;
  /** The ids of points that an event has outdated. */
  outdated = new Set();

  get open() {
    return this.rows.filter((row) => row.open);
  }

  get hasMore() {
    return this.page.total > this.open.length + this.fresh;
  }

  row(id) {
    return this.rows.find((row) => row.id === id) ?? new Row(id);
  }

  /** The nearest open row in that direction. */
  beside(row, direction) {
    const at = this.rows.indexOf(row);
    return (direction > 0 ? this.rows.slice(at + 1) : this.rows.slice(0, at).reverse()).find((each) => each.open);
  }

  async load() {
    this.page = await readPoints();
    this.rows = this.page.points.map((point) => this.#revived(point));
    this.fresh = 0;
  }

  /** Decisions shift the pages, so it looks from the top for the first points that the list lacks. */
  async more() {
    let [cursor, lacking] = ["", []];
    do {
      this.page = await readPoints({ cursor });
      lacking = this.page.points.filter((point) => !this.#lists(point));
      cursor = this.page.next_cursor;
    } while (cursor && !lacking.length);
    const added = lacking.map((point) => this.#revived(point));
    this.rows = [...this.rows.filter((row) => !added.includes(row)), ...added];
    this.fresh = 0;
  }

  /** Put a point in the list, behind a row or at the top, if it is in the queue. Returns its row. */
  async insert(id, behind) {
    const details = await get(pointRoute(id), { voices: 1 }).catch(unlessGone);
    if (!details) return null;
    const row = this.#revived(details.point);
    if (!this.rows.includes(row)) this.rows.splice(this.rows.indexOf(behind) + 1, 0, row);
    return row;
  }

  /** Bring the rows' words and counts up to date, each in its place. */
  async update() {
    const outdated = this.open.filter((row) => this.outdated.has(row.id));
    this.outdated.clear();
    this.page = await readPoints();
    const { points, next_cursor } = this.page;
    const now = new Map(points.map((point) => [point.id, point]));
    await Promise.all(outdated.filter(({ id }) => !now.has(id)).map(async ({ id }) => {
      now.set(id, (await get(pointRoute(id), { voices: 1 }).catch(unlessGone))?.point ?? null);
    }));
    for (const row of this.rows.filter(({ id, done }) => now.has(id) && !done)) {
      Object.assign(row, { point: now.get(row.id) ?? row.point, gone: !now.get(row.id) });
    }
    // What follows the last known point has only moved up from the next page.
    const last = points.findLastIndex((point) => this.#lists(point));
    this.fresh = (next_cursor && last >= 0 ? points.slice(0, last) : points).filter((point) => !this.#lists(point)).length;
  }

  #lists({ id }) {
    return this.rows.some((row) => row.id === id && row.open);
  }

  #revived(point) {
    return Object.assign(this.row(point.id), { point, done: false, gone: false });
  }
}
