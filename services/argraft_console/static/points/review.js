// One moderator's way through the queue: which point shows, and when it is read again.
import { remember, userName } from "../parts/context.js";
import { whenNoDialog } from "../parts/forms.js";
import { kept } from "../parts/kept.js";
import { altersVoice } from "../parts/voice_list.js";
import { fate } from "../parts/words.js";
import { Pace } from "./pace.js";

const ROWS_AHEAD = 5;

export class Review {
  row = null;
  /** Its details are on their way, and nothing can be decided before they have come. */
  loading = false;
  /** Why they didn't come. */
  failure = null;
  lastShown = kept("place among the points");
  #turn;

  constructor(points, changed) {
    this.points = points;
    this.changed = changed;
    this.pace = new Pace(changed);
  }

  get busy() {
    return this.pace.busy || this.loading;
  }

  /** The row, while it is on the screen to be decided. Its voices can be, even if they have been regrouped since. */
  get shown() {
    return this.row?.details && !this.row.done && !this.failure ? this.row : null;
  }

  /** False if the point has left the queue. `wanted` are voices to bring on the screen, and `more` asks for a screenful. */
  async show(row, { wanted, more } = {}) {
    const [turn, isFirst, { filters }] = [Symbol(), !this.#turn, this.points];
    this.#turn = turn;
    if (this.row !== row) this.row?.leave();
    Object.assign(this, { row: row ?? null, loading: Boolean(row), failure: null });
    this.lastShown.write(row?.id);
    this.changed();
    if (!row) return true;
    const [details, failure] = await row.read(filters, wanted).then((read) => [read, null], (error) => [null, error]);
    if (turn !== this.#turn) return true;
    const isNew = more || !row.details;
    Object.assign(this, { loading: false, failure });
    if (!failure) row.show(details, { ...filters, wanted, more });
    if (row.changes.length || (isNew && !isFirst)) this.pace.hold();
    this.changed();
    this.#readAhead().catch(console.warn);
    return Boolean(details || failure);
  }

  showAsRead() {
    this.row.forgetVoices();
    return this.show(this.row);
  }

  /** Start the list over, on the point `id` if it is still in the queue. */
  async reload(id, options) {
    const { points } = this;
    this.loading = true;
    if (points.page) this.changed();
    try {
      if (!(await points.load())) return;
      const row = id && (points.rows.find((each) => each.id === id) ?? (await points.insert([id]))[0]);
      await (row ? this.show(row, options) : this.show(points.rows[0]));
    } catch (failure) {
      if (!points.page) throw failure;
      this.row?.leave();
      Object.assign(this, { row: null, loading: false, failure });
      this.changed();
    }
  }

  async filter(changes) {
    const { points } = this;
    if (Object.entries(changes).every(([name, value]) => points.filters[name] === value)) return;
    points.filters = { ...points.filters, ...changes };
    remember(points.filters);
    points.select([]);
    // The same point may stay, but with the voices that are sought.
    this.row?.leave();
    await this.reload();
  }

  async more() {
    await this.points.more();
    this.changed();
  }

  /** Points that turn out to be gone are passed over. False if there is none that way. */
  async step(direction) {
    for (;;) {
      const next = this.points.beside(this.row, direction);
      if (!next) return false;
      if (await this.show(next)) return true;
    }
  }

  /** Show another point, as this one is decided. */
  async moveOn() {
    if ((await this.step(1)) || (await this.step(-1))) return;
    await this.show(null);
    await this.reload();
  }

  /** Take in an event. The screen is read again only if a voice or a chosen node on it has changed. */
  hear(event) {
    const { kind, node_id, suggestion_id, point_id, actor, action_id, version } = event;
    const { row, shown, points } = this;
    if (point_id) points.outdated.add(point_id);
    if (kind === "point_split" && actor === userName) points.insert([point_id], row).then(this.changed, console.warn);
    if (!row || row.done || version <= row.draft.revision) return;
    const altered = altersVoice(event) && row.tickOf({ suggestion_id }) !== undefined;
    const named = ({ node, path }) => !node_id || [node, ...path].some(({ id }) => id === node_id);
    const reshaped = kind === "map_imported" || (node_id && /^(node_(?!added)|undone)/.test(kind));
    const mayBeBack = !shown && point_id === row.id;
    if (!altered && !mayBeBack && !(reshaped && shown && [...shown.parents, ...shown.repeats].some(named))) return;
    // An accept merges its other voices, so its first event names it.
    const [, status] = /^suggestion_(accepted|merged|rejected)$/.exec(kind) ?? [];
    if (altered && status && !row.fates.has(action_id)) row.fates.set(action_id, `${fate(status, actor)}.`);
    if (kind === "suggestion_reopened") row.fates.clear();
    const again = () => this.row === row && !row.done && version > row.draft.revision && !this.pace.sending && this.show(row);
    // A wording is left alone while it is typed, and a dialog decides what was on the screen when it opened.
    if (document.activeElement.matches(".wording")) document.activeElement.addEventListener("blur", again, { once: true });
    else whenNoDialog(again);
  }

  async #readAhead() {
    const { rows, hasMore } = this.points;
    if (hasMore && rows.length - rows.indexOf(this.row) <= ROWS_AHEAD) await this.more();
  }
}
