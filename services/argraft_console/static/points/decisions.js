// What a moderator sends: decisions on the voices that they saw, splits, joins, and their undo.
import { mapRoute } from "../parts/context.js";
import { count, quoted } from "../parts/format.js";
import { postOnce } from "../parts/resend.js";
import { reporting, toast } from "../parts/toast.js";
import { UndoStack } from "../parts/undo.js";
import { idsOf, pointRoute } from "./row.js";

const VERBS = { accept: "Accepted", merge: "Merged", reject: "Rejected" };

export function acceptance({ wording, isMachineWorded, parent: { node, path, relation, newParent } }) {
  const place = newParent ? { new_parent: { ...newParent, parent_id: path.at(-1).id } } : { parent_id: node.id };
  return { kind: "accept", text: wording, generated: isMachineWorded, relation, ...place };
}

export const merger = ({ node }) => ({ kind: "merge", into_id: node.id });

export class Decisions {
  /** Each step's note has an [id, draft] for the points to show again. */
  history = new UndoStack("queue of points");

  constructor(review) {
    this.review = review;
  }

  accept() {
    const { row } = this.review;
    return this.#decide(acceptance(row), (voices) => `Accepted ${quoted(row.wording, 50)}, with ${voices}.`);
  }

  merge(into = this.review.row.repeat) {
    return this.#decide(merger(into), (voices) => `Merged ${voices} into ${quoted(into.node.text, 50)}.`);
  }

  reject(reason = "") {
    return this.#decide({ kind: "reject", reason }, (voices) => `Rejected ${voices}.`);
  }

  /** `decisionOf(row)` for each row, as one action. */
  async decideMany(rows, decisionOf) {
    const decisions = rows.map((row) => this.#named(row, decisionOf(row)));
    const note = rows.map(({ id, draft }) => [id, draft.touched ? draft : null]);
    const action = await this.#act(`${mapRoute}/point-decisions`, { decisions }, note);
    const did = Object.entries(Object.groupBy(decisions, ({ kind }) => kind)).map(([kind, { length }]) => `${VERBS[kind]} ${count(length, "point")}.`);
    this.review.points.select([]);
    await this.#finish(rows, `${did.join(" ")} ${count(action.suggestion_ids.length, "voice")} in all.`);
  }

  async split() {
    const { row } = this.review;
    const suggestion_ids = idsOf(row.leftOut);
    await this.#act(`${pointRoute(row.id)}/split`, { suggestion_ids, ...this.#seen(row) }, [[row.id, row.draft]]);
    row.choose({ ticks: row.draft.ticks.filter(([id]) => !suggestion_ids.includes(id)) });
    toast(`Split off ${count(suggestion_ids.length, "voice")}, as the next point.`);
    await this.review.show(row);
  }

  async join(other) {
    const { row, points } = this.review;
    await this.#act(`${pointRoute(other.id)}/join`, { into_id: row.id, ...this.#seen(row) }, [[row.id, row.draft], [other.id]]);
    Object.assign(points.row(other.id), { done: true }).leave();
    row.choose({});
    toast(`Joined ${quoted(other.wording, 50)} to this point. Tick those of its voices that say the same.`);
    await this.review.show(row, { wanted: idsOf(other.voices) });
  }

  async undo() {
    const { review } = this;
    if (review.pace.sending) return;
    const [first] = await review.pace.send(async () => {
      const drafts = new Map(await this.history.undo());
      toast("Undone.");
      const rows = await review.points.insert([...drafts.keys()]);
      for (const row of rows.filter(({ id }) => drafts.get(id))) {
        row.leave();
        row.choose({ ...drafts.get(row.id), touched: true });
      }
      return rows;
    });
    if (first) await review.show(first);
    else toast("Undone. Its voices are pending again, in other points or on nodes.");
  }

  #seen(row) {
    return { revision: row.details.revision, list_seen: this.review.points.seenFrom(row) };
  }

  #named(row, decision) {
    return { ...decision, ...this.#seen(row), point_id: row.id, suggestion_ids: idsOf(row.ticked), unticked_ids: idsOf(row.unticked) };
  }

  /** Send an action that can be undone. A failure is thrown, for the dialog or the key that asked to say. */
  async #act(route, request, note) {
    const { review } = this;
    const answer = await review.pace.send(() => postOnce(route, request, note)).catch(async (failure) => {
      if ([404, 409].includes(failure.status)) {
        await review.show(review.row);
        review.pace.hold();
      }
      throw failure;
    });
    const action = answer.action ?? answer;
    this.history.push(action, note);
    return action;
  }

  async #decide(decision, told) {
    const { row } = this.review;
    const action = await this.#act(`${mapRoute}/voice-decisions`, this.#named(row, decision), [[row.id, row.draft]]);
    await this.#finish([row], told(count(action.suggestion_ids.length, "voice")));
  }

  async #finish(rows, words) {
    for (const row of rows) Object.assign(row, { done: true, selected: false }).leave();
    toast(words);
    if (this.review.row?.done) await reporting(() => this.review.moveOn())();
    else this.review.changed();
  }
}
