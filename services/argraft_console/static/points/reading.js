// How far the second reading is, and why nothing is matched while it isn't running.
import { fill, h } from "../parts/dom.js";
import { count, number } from "../parts/format.js";

const READING_MS = 4000;
const RESTING_MS = 15000;
const BY_HAND = "Until a point is read, only its wording's own voice comes ticked: tick the others that say it.";

/** `refresh()` reads the page of points again. No event tells of an answer, so this asks. */
export function readingView(points, refresh) {
  const [bar, words] = [h("progress", { "aria-label": "The second reading" }), h("span")];
  const progress = h("div.reading.quiet.small", bar, words);
  const trouble = h("p.notice.small.unread", { role: "status" });

  function watch() {
    const state = points.page?.reading.state;
    if (state && state !== "done" && !document.hidden) refresh();
    setTimeout(watch, state === "reading" ? READING_MS : RESTING_MS);
  }
  setTimeout(watch, READING_MS);

  return {
    progress, trouble,
    render() {
      const { state, reason, passages, read } = points.page.reading;
      progress.hidden = state === "off" || state === "done" || !passages;
      Object.assign(bar, { max: passages || 1, value: read });
      words.textContent = `Second reading: ${number(read)} of ${count(passages, "passage")}${state === "reading" && reason ? `; ${reason}` : ""}`;
      const why = passages > 0 && ["off", "stopped"].includes(state) ? `No second reading for now: ${reason.replace(/\.$/, "")}. ${BY_HAND}` : "";
      if (trouble.textContent !== why) fill(trouble, why || null);
    },
  };
}
