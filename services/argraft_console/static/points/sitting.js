// One moderator's way through the points: which one shows, and what follows a decision.
import { plainWords } from "../open/messages.js";
import { mapRoute, userName } from "../parts/context.js";
import { count, quoted } from "../parts/format.js";
import { whenNoDialog } from "../parts/forms.js";
import { kept } from "../parts/kept.js";
import { Pace } from "../parts/pace.js";
import { postOnce } from "../parts/resend.js";
import { reporting, toast } from "../parts/toast.js";
import { UndoStack } from "../parts/undo.js";
import { altersVoice } from "../parts/voice_list.js";
import { fate } from "../parts/words.js";
import { pointRoute, SCREENFUL } from "./row.js";

const ROWS_AHEAD = 5;

const idsOf = (voices) => voices.map((voice) => voice.suggestion_id);

export class Sitting {
  row = null;
  /** Its details are on their way, and nothing can be decided before they have come. */
  loading = false;
  /** Why they didn't come. */
  failure = null;
  history = new UndoStack("points");
  lastShown = kept("place among the points");
  #turn;
  /** What others did to the voices on the screen, in sentences. */
  #fates = new Set();

  /** `hasSides` is false for an open question. */
  constructor(points, changed, { hasSides }) {
    this.hasSides = hasSides;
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

  /** With `seen`, what the row looked like, it says what has changed. False if the point has left the queue. */
  async show(row, seen) {
    const turn = Symbol();
    this.#turn = turn;
    // What is not on the screen is read anew, and takes its wording from the list.
    if (this.row && this.row !== row) Object.assign(this.row, { details: null, changes: [] });
    Object.assign(this, { row: row ?? null, loading: Boolean(row), failure: null });
    this.lastShown.write(row?.id);
    this.changed();
    if (!row) return true;
    const [details, failure] = await row.read().then((details) => [details, null], (failure) => [null, failure]);
    if (turn !== this.#turn) return true;
    Object.assign(this, { loading: false, failure });
    if (details) row.show(details, seen);
    else if (!failure) Object.assign(row, { gone: true, details: null, changes: [] });
    if (seen) row.changes.push(...this.#fates);
    this.#fates.clear();
    if (row.changes.length) this.pace.hold();
    this.changed();
    this.#readAhead().catch(console.warn);
    return Boolean(details || failure);
  }

  showAgain() {
    return this.show(this.row, this.shown?.look());
  }

  showMoreVoices() {
    const seen = this.row.look();
    this.row.choose({ voices: seen.voices.length + SCREENFUL });
    return this.show(this.row, seen);
  }

  /** Start the list over, on the point `id` if it is still in the queue. */
  async reload(id) {
    await this.points.load();
    const wanted = id && (this.points.rows.find((row) => row.id === id) ?? (await this.points.insert(id)));
    await (wanted && wanted === this.row ? this.showAgain() : this.show(wanted || this.points.rows[0]));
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

  /** Take in an event. The screen is read again only if a voice or a chosen node on it has changed. */
  hear(event) {
    const { kind, node_id, suggestion_id, point_id, actor, version } = event;
    if (point_id) this.points.outdated.add(point_id);
    if (kind === "point_split" && actor === userName) this.points.insert(point_id, this.row).then(this.changed, console.warn);
    const { shown } = this;
    const details = shown?.details;
    if (!details || version <= details.revision) return;
    const altered = altersVoice(event) && idsOf(details.voices).includes(suggestion_id);
    const named = ({ node, path }) => !node_id || [node, ...path].some(({ id }) => id === node_id);
    const reshaped = kind === "map_imported" || (node_id && /^(node_(?!added)|undone)/.test(kind));
    if (!altered && !(reshaped && [...shown.parents, ...shown.repeats].some(named))) return;
    if (altered && /accepted|merged|rejected/.test(kind) && actor !== userName) this.#fates.add(`${fate(kind.split("_")[1], actor)}.`);
    const again = () => this.shown?.details === details && !this.pace.sending && !this.loading && this.showAgain();
    // A wording is left alone while it is typed, and a dialog decides what was on the screen when it opened.
    if (document.activeElement.matches(".wording")) document.activeElement.addEventListener("blur", again, { once: true });
    else whenNoDialog(again);
  }

  accept() {
    const { wording, parent, isMachineWorded: generated } = this.row;
    return this.#decide({ kind: "accept", text: wording, generated, parent_id: parent.node.id, relation: parent.relation },
      (voices) => `Accepted ${quoted(wording, 50)}, with ${voices}.`);
  }

  merge({ node } = this.row.repeat) {
    return this.#decide({ kind: "merge", into_id: node.id }, (voices) => `Merged ${voices} into ${quoted(node.text, 50)}.`);
  }

  reject(reason = "") {
    return this.#decide({ kind: "reject", reason }, (voices) => `Rejected ${voices}.`);
  }

  async split() {
    const { row } = this;
    const suggestion_ids = idsOf(row.unticked);
    await this.#act(`${pointRoute(row.id)}/split`, { suggestion_ids });
    row.choose({ unticked: [], voices: row.ticked.length });
    toast(`Split off ${count(suggestion_ids.length, "voice")}, as the next point.`);
    await this.show(row);
  }

  async join(other) {
    const { row } = this;
    await this.#act(`${pointRoute(other.id)}/join`, { into_id: row.id }, other.id);
    this.points.row(other.id).done = true;
    row.choose({ voices: row.details.voices.length + Math.min(other.voice_count, SCREENFUL) });
    toast(`Joined ${quoted(other.wording, 50)} to this point.`);
    await this.show(row);
  }

  async undo() {
    if (this.pace.sending) return;
    const row = await this.pace.send(async () => {
      const { id, draft, joinedId } = await this.history.undo();
      toast("Undone.");
      const row = await this.points.insert(id);
      row?.choose(draft);
      if (joinedId) await this.points.insert(joinedId, row);
      return row;
    });
    if (row) await this.show(row);
    else toast("Undone. Its voices are pending again, in other points or on nodes.");
  }

  /** Send an action that can be undone. A failure is thrown, for the dialog or the key that asked to say. */
  async #act(route, request, joinedId) {
    const { id, draft } = this.row;
    const answer = await this.pace.send(() => postOnce(route, request)).catch(async (failure) => {
      if ([404, 409].includes(failure.status)) await this.showAgain();
      throw failure;
    });
    this.history.push(answer.action ?? answer, { id, draft, joinedId });
    return answer;
  }

  async #decide(decision, told) {
    const { row } = this;
    const [suggestion_ids, unticked_ids] = [idsOf(row.ticked), idsOf(row.unticked)];
    const { revision } = row.details;
    const { refusals } = await this.#act(`${mapRoute}/voice-decisions`, { ...decision, suggestion_ids, unticked_ids, revision });
    row.done = true;
    row.forgetDraft();
    const did = told(count(suggestion_ids.length - refusals.length, "voice"));
    if (refusals.length) toast(`${did} ${count(refusals.length, "voice")} left out: ${plainWords(refusals[0].reason)}`, { failure: true });
    else toast(did);
    if (this.row === row) await reporting(() => this.#moveOn())();
  }

  async #moveOn() {
    if ((await this.step(1)) || (await this.step(-1))) return;
    await this.show(null);
    await this.reload().catch((failure) => {
      this.failure = failure;
      this.changed();
    });
  }

  async #readAhead() {
    const { rows, hasMore } = this.points;
    if (hasMore && rows.length - rows.indexOf(this.row) <= ROWS_AHEAD) await this.more();
  }
}
