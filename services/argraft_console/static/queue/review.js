// One moderator's way through the queue: which item shows, and what follows a decision.
import { h } from "../parts/dom.js";
import { count, shorten } from "../parts/format.js";
import { reporting, toast } from "../parts/toast.js";

const ROWS_AHEAD = 5;

export class Review {
  row = null;
  /** The row's post and paths. Null until they have come, and nothing can be decided before then. */
  item = null;
  #sending = false;

  constructor(queue, changed) {
    this.queue = queue;
    this.changed = changed;
  }

  get busy() {
    return this.#sending || Boolean(this.row && !this.item);
  }

  async show(row) {
    this.row = row ?? null;
    this.item = null;
    this.changed();
    if (!row) return;
    const item = await row.item();
    if (row !== this.row) return;
    this.item = item;
    row.update(item.entry, item.revision);
    this.changed();
    this.#readAhead(row).catch(console.warn);
  }

  /** Start the list over, on the suggestion `id` if one is named, whether or not the list holds it. */
  async reload(id) {
    if (!(await this.queue.load())) return;
    const wanted = id && this.queue.row(id);
    if (wanted && !this.queue.rows.includes(wanted)) {
      const item = await reporting(() => wanted.item())();
      if (item) this.queue.rows.unshift(wanted.update(item.entry, item.revision));
    }
    await this.show(this.queue.rows.includes(wanted) ? wanted : this.queue.rows[0]);
  }

  async more() {
    await this.queue.load({ more: true });
    this.changed();
  }

  async step(direction) {
    const next = this.queue.beside(this.row, direction);
    if (next) await this.show(next);
  }

  /** `did` reads as "Accepted". A failure is thrown, for the dialog or the key that asked to say. */
  async decide(rows, did, decisionOf) {
    const { decided, refusals } = await this.#send(() => this.queue.decide(rows, decisionOf)).catch(async (failure) => {
      if ([404, 409].includes(failure.status)) await this.#showAgain(rows[0], failure.message);
      throw failure;
    });
    const what = rows.length > 1 ? count(decided.length, "suggestion") : `“${shorten(rows[0].suggestion.argument.text, 40)}”`;
    const refused = refusals.length ? `. ${refusals.length} refused: ${refusals[0].reason}` : "";
    const undo = h("button", { onclick: reporting(() => this.undo()) }, "Undo", h("kbd", "u"));
    toast(`${did} ${what}${refused}`, { failure: refusals.length > 0, buttons: [undo] });
    await reporting(() => (refusals.length ? this.show(this.queue.row(refusals[0].id)) : this.#moveOn()))();
  }

  async undo() {
    if (this.#sending || !this.queue.canUndo) return;
    const rows = await this.#send(() => this.queue.undo());
    toast(`Undone: ${count(rows.length, "suggestion")} back in the queue.`);
    await this.show(rows[0]);
  }

  async #send(request) {
    this.#sending = true;
    this.changed();
    try {
      return await request();
    } finally {
      this.#sending = false;
      this.changed();
    }
  }

  async #showAgain(row, reason) {
    row.notice = reason;
    await this.show(row);
  }

  async #moveOn() {
    const { queue, row } = this;
    if (row.open) return;
    const next = queue.beside(row, 1) ?? queue.beside(row, -1);
    await (next ? this.show(next) : this.reload());
  }

  async #readAhead(row) {
    const { queue } = this;
    if (queue.cursor && queue.rows.length - queue.rows.indexOf(row) <= ROWS_AHEAD) await this.more();
    await queue.beside(row, 1)?.item();
  }
}
