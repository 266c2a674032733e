// The server's draft as this tab shows it. Corrections are sent one after another, in the order they were made.
import { get, post, send } from "../open/api.js";
import { mapRoute } from "../parts/context.js";
import { postOnce, REFUSED } from "../parts/resend.js";

export const ROUTE = `${mapRoute}/draft`;

export class StoredDraft {
  #last = Promise.resolve();
  #waiting = 0;
  #onChange;
  /** Voices that were matched after the draft was shown. Nobody has seen them ticked, so they aren't yet. */
  #held = new Set();

  constructor(draft, onChange) {
    this.now = draft;
    this.#onChange = onChange;
  }

  get #voices() {
    return this.now.nodes.flatMap((node) => node.voices);
  }

  get newlyMatched() {
    return this.#voices.filter((voice) => voice.ticked && !this.isTicked(voice)).length;
  }

  get isSaving() {
    return this.#waiting > 0;
  }

  isTicked({ suggestion_id: id, ticked }) {
    return ticked && !this.#held.has(id);
  }

  isTaken(node) {
    return node.ticked && (!node.stance || node.voices.some((voice) => this.isTicked(voice)));
  }

  tickNewlyMatched() {
    this.#held.clear();
    this.#onChange();
  }

  reload() {
    return this.#inTurn(() => get(ROUTE));
  }

  correct(node, change) {
    const { version } = this.now;
    for (const id of change.ticked_ids ?? []) this.#held.delete(id);
    return this.#inTurn(() => send("PATCH", ROUTE, { node_id: node.id, version, ...change }), change.ticked_ids);
  }

  addTheme(text) {
    return this.#inTurn(() => post(`${ROUTE}/themes`, { text }));
  }

  settled() {
    return this.#last;
  }

  async take() {
    await this.#last;
    const { version, revision } = this.now;
    const suggestion_ids = this.#voices.filter((voice) => this.isTicked(voice)).map((voice) => voice.suggestion_id);
    await postOnce(ROUTE, { suggestion_ids, version, revision }).catch(async (failure) => {
      if (REFUSED.includes(failure.status)) await this.reload();
      throw failure;
    });
  }

  #inTurn(request, tickedHere = []) {
    this.#waiting += 1;
    const turn = this.#last.then(request).then((draft) => this.#follow(draft, tickedHere), async (failure) => {
      if (REFUSED.includes(failure.status)) this.#follow(await get(ROUTE), []);
      throw failure;
    }).finally(() => {
      this.#waiting -= 1;
      if (!this.#waiting) this.#onChange();
    });
    this.#last = turn.catch(() => null);
    return turn;
  }

  #follow(draft, tickedHere) {
    const seen = new Set([...tickedHere, ...this.#voices.filter((voice) => this.isTicked(voice)).map((voice) => voice.suggestion_id)]);
    this.now = draft;
    for (const { suggestion_id: id, matched } of this.#voices) if (matched && !seen.has(id)) this.#held.add(id);
  }
}
