// When a page must not decide: while it sends, and just after what it shows has changed.

/** A key that was on its way must not decide what has only just changed. */
const TIME_TO_NOTICE_MS = 1000;

export class Pace {
  sending = false;
  #noticing = null;

  constructor(changed) {
    this.changed = changed;
  }

  get busy() {
    return this.sending || Boolean(this.#noticing);
  }

  async send(request) {
    this.sending = true;
    this.changed();
    try {
      return await request();
    } finally {
      this.sending = false;
      this.changed();
    }
  }

  hold() {
    clearTimeout(this.#noticing);
    this.#noticing = setTimeout(() => {
      this.#noticing = null;
      this.changed();
    }, TIME_TO_NOTICE_MS);
  }
}
