// One moderator's way through the queue: which item shows, and what follows a decision.
import { plainWords } from "../open/messages.js";
import { count, number, quoted } from "../parts/format.js";
import { whenNoDialog } from "../parts/forms.js";
import { kept } from "../parts/kept.js";
import { Pace } from "../parts/pace.js";
import { reporting, toast } from "../parts/toast.js";
import { shownNodes } from "./row.js";

const ROWS_AHEAD = 5;
const MOST_SELECTED = 500;

export class Review {
  row = null;
  /** The row's post and paths. Null until they have come, and nothing can be decided before then. */
  item = null;
  /** Why they didn't come. */
  failure = null;
  lastShown = kept("place in the queue");

  constructor(queue, changed) {
    this.queue = queue;
    this.changed = changed;
    this.pace = new Pace(changed);
  }

  get busy() {
    return this.pace.busy || Boolean(this.row && !this.item && !this.failure);
  }

  async show(row) {
    if (this.row && this.row !== row) this.row.changes = [];
    const again = row && row === this.row;
    Object.assign(this, { row: row ?? null, item: null, failure: null });
    this.lastShown.write(row?.id);
    this.changed();
    if (!row) return;
    const [item, failure] = await row.item().then((item) => [item, null], (failure) => [null, failure]);
    if (row !== this.row) return;
    Object.assign(this, { item, failure });
    if (item && row.show(item) && again) this.pace.hold();
    this.changed();
    if (item) this.#readAhead(row).catch(console.warn);
  }

  showAgain() {
    this.row?.forget();
    return this.show(this.row);
  }

  /** Take in an event. The item on the screen is read again if the event bears on it: a new ranking doesn't. */
  hear(event) {
    const { queue, row, item } = this;
    const { kind, node_id, reason, version } = event;
    const edited = queue.hear(event) === row && /^suggestion_(updated|reopened)$/.test(kind) && !reason;
    const reshaped = kind === "map_imported" || (node_id && /^(node_(?!added)|undone)/.test(kind));
    if (reshaped) for (const each of queue.rows) each.forget();
    const named = ({ node, path }) => !node_id || [node, ...path].some(({ id }) => id === node_id);
    if (item && row.open && version > item.revision && (edited || (reshaped && shownNodes(item).some(named)))) {
      // What a dialog decides is what was on the screen when it opened.
      whenNoDialog(() => this.item === item && !this.pace.sending && this.showAgain());
    }
  }

  /** Start the list over, on the suggestion `id` if one is named, whether or not the list holds it. */
  async reload(id, { withFresh = false, onlyIfOpen = false } = {}) {
    if (!(await this.queue.load({ withFresh }))) return;
    const wanted = id && this.queue.row(id);
    if (wanted && !this.queue.rows.includes(wanted)) {
      const item = await (onlyIfOpen ? wanted.item().catch(() => null) : reporting(() => wanted.item())());
      if (item && (wanted.update(item.entry, item.revision).open || !onlyIfOpen)) this.queue.rows.unshift(wanted);
    }
    await this.show(this.queue.rows.includes(wanted) ? wanted : this.queue.rows[0]);
  }

  async more() {
    await this.queue.load({ more: true });
    this.changed();
  }

  async selectAll() {
    const { queue } = this;
    const open = () => queue.rows.filter((row) => row.open);
    await this.pace.send(async () => {
      while (queue.cursor && open().length < MOST_SELECTED && (await queue.load({ more: true })));
      for (const row of open().slice(0, MOST_SELECTED)) row.checked = true;
    });
    const { length } = queue.checked;
    toast(length < queue.total
      ? `Selected ${number(length)} of ${number(queue.total)}. Decide these, then select the rest.`
      : `Selected all ${number(length)}.`);
  }

  async step(direction) {
    const next = this.queue.beside(this.row, direction);
    if (next) await this.show(next);
  }

  /** A failure is thrown, for the dialog or the key that asked to say. */
  async decide(rows, decisionOf) {
    const { decided, refusals } = await this.pace.send(() => this.queue.decide(rows, decisionOf)).catch(async (failure) => {
      if ([404, 409].includes(failure.status)) await this.#showRefused(rows, failure.message);
      throw failure;
    });
    const kinds = decided.map((row) => decisionOf(row).kind);
    const did = Object.entries({ accept: "Accepted", merge: "Merged", reject: "Rejected" }).flatMap(([kind, word]) => {
      const { length } = kinds.filter((each) => each === kind);
      return length ? `${word} ${rows.length > 1 ? count(length, "suggestion") : quoted(rows[0].wording, 40)}.` : [];
    }).join(" ");
    if (!refusals.length) {
      toast(did);
      return reporting(() => this.#moveOn())();
    }
    const reason = plainWords(refusals[0].reason);
    toast(`${did} ${number(refusals.length)} refused: ${reason}`, { failure: true });
    await this.#showRefused(refusals.map(({ id }) => this.queue.row(id)), reason);
  }

  async undo() {
    if (this.pace.sending) return;
    const rows = await this.pace.send(async () => {
      const ids = await this.queue.history.undo();
      toast("Undone.");
      // Their posts may have changed while they were out of the queue.
      return this.queue.refresh(ids);
    });
    const edited = rows.filter((row) => row.changes.length);
    toast(`Undone: ${count(rows.length, "suggestion")} back in the queue.${edited.length ? ` ${edited.length} edited since.` : ""}`);
    await this.show(edited[0] ?? rows[0] ?? this.row);
  }

  async #showRefused([first, ...others], reason) {
    await reporting(() => this.queue.refresh(others.map((row) => row.id)))();
    await this.show(first);
    if (!first.changes.length) first.changes = [reason];
    this.changed();
  }

  async #moveOn() {
    const { queue, row } = this;
    if (row.open) return;
    const next = queue.beside(row, 1) ?? queue.beside(row, -1);
    if (next) return this.show(next);
    await this.reload().catch((failure) => {
      Object.assign(this, { row: null, item: null, failure });
      this.changed();
    });
  }

  async #readAhead(row) {
    const { queue } = this;
    if (queue.cursor && queue.rows.length - queue.rows.indexOf(row) <= ROWS_AHEAD) await this.more();
    await queue.beside(row, 1)?.item();
  }
}
