// A point's voices on the screen, with their ticks. One whose post was just edited is shown in that post.
import { h } from "../parts/dom.js";
import { reporting } from "../parts/toast.js";
import { voiceRow } from "../parts/voice_list.js";
import { tag } from "../parts/widgets.js";

/** `extras(voice, at)` gives a voice's `before` and `tools`. No tick is taken while `busy()`. */
export function voicesView(row, { changed, busy = () => false, extras = () => ({}) }) {
  const rows = row.voices.map((voice, at) => {
    const unjudged = tag("new", "accent");
    function onTick(on) {
      if (!busy()) row.tick([voice], on);
      changed();
    }
    return { voice, unjudged, ...voiceRow(voice, { ...extras(voice, at), mark: unjudged, onTick }) };
  });
  for (const { voice, showPost } of rows) if (row.edited.includes(voice)) reporting(showPost)(true);
  let postsOpen = false;
  return {
    element: h("ol.voices", rows.map(({ element }) => element)),
    render() {
      for (const { voice, box, unjudged } of rows) [box.checked, unjudged.hidden] = [Boolean(row.tickOf(voice)), !voice.matched || row.tickOf(voice) !== null];
    },
    togglePosts() {
      postsOpen = !postsOpen;
      return Promise.all(rows.map(({ showPost }) => showPost(postsOpen)));
    },
  };
}
