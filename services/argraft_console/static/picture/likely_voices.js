// The selected node's likely voices, to be confirmed a screenful at a time.
import { get, path } from "../open/api.js";
import { mapRoute, may, userName } from "../parts/context.js";
import { fill, h } from "../parts/dom.js";
import { count } from "../parts/format.js";
import { postOnce } from "../parts/resend.js";
import { reporting } from "../parts/toast.js";
import { altersVoice, voiceRow } from "../parts/voice_list.js";
import { scoreBar } from "../parts/widgets.js";

/** `apply(did, request)` sends an edit of the map. The voices stay as they are until one of them changes. */
export function likelyVoices(apply) {
  const screenful = h("section.field.likely", { hidden: true });
  /** The moderator's own ticks, by node and voice. */
  const ticks = new Map();
  let wanted;
  let shown;
  /** False, true, or "by another", which the next screenful then says. */
  let outdated = false;

  async function show(node) {
    const key = JSON.stringify([node.id, node.text]);
    if (key !== wanted) {
      [wanted, shown] = [key, null];
      screenful.hidden = true;
    }
    const found = await get(mapRoute + path`/nodes/${node.id}/likely-voices`);
    if (key !== wanted) return;
    if (shown?.voices.length && !outdated) return;
    const notice = outdated === "by another" && h("p.notice", { role: "alert" }, "Look again: one of these voices has changed.");
    [shown, outdated] = [found, false];
    screenful.hidden = !found.voices.length;
    fill(screenful, notice, screenfulOf(node, found));
  }

  function screenfulOf(node, { voices, revision }) {
    const keyOf = (voice) => JSON.stringify([node.id, voice.suggestion_id]);
    const isTicked = (voice) => ticks.get(keyOf(voice)) ?? voice.matched;
    const ids = (on) => voices.filter((voice) => isTicked(voice) === on).map((voice) => voice.suggestion_id);
    const label = () => (ids(true).length ? `Confirm ${count(ids(true).length, "voice")}` : "None says this");

    async function confirm() {
      const decision = { kind: "merge", into_id: node.id, suggestion_ids: ids(true), unticked_ids: ids(false), revision };
      const did = decision.suggestion_ids.length ? `Confirmed ${count(decision.suggestion_ids.length, "voice")}.` : "Set aside.";
      button.disabled = true;
      try {
        await apply(did, async () => {
          const answer = await postOnce(`${mapRoute}/voice-decisions`, decision).finally(() => (outdated = true));
          return answer.action;
        });
      } finally {
        button.disabled = false;
      }
      screenful.scrollIntoView({ block: "nearest" });
    }

    const button = h("button.primary", { onclick: reporting(confirm) }, label());
    const rows = voices.map((voice) => {
      const { element, box } = voiceRow(voice, {
        after: scoreBar(voice.score),
        onTick(on) {
          ticks.set(keyOf(voice), on);
          button.textContent = label();
        },
      });
      box.checked = isTicked(voice);
      return element;
    });
    return [
      h("h3", "Likely voices"),
      h("ol.voices", rows),
      may("moderate") && h("div.row", button, h("span.grow.quiet.small", "The unticked are not offered here again.")),
    ];
  }

  return {
    screenful, show,
    /** The next `show` takes a new screenful. */
    outdate() {
      outdated = true;
    },
    /** True if the event bears on the voices that are shown. */
    hear(event) {
      if (!shown || event.version <= shown.revision) return false;
      const bears = event.kind === "voices_unticked" ? event.node_id === shown.node_id
        : altersVoice(event) && shown.voices.some((voice) => voice.suggestion_id === event.suggestion_id);
      if (bears) outdated = event.actor === userName || "by another";
      return bears;
    },
  };
}
