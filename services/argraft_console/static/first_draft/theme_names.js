// Asks the site's language model to name a draft's themes, while the draft is on the screen.
import { post } from "../open/api.js";
import { mapRoute, may } from "../parts/context.js";
import { fill, h } from "../parts/dom.js";
import { readWordingStatus, troubleText } from "../parts/machine_wording.js";
import { reporting } from "../parts/toast.js";

const POLL_MS = 2000;

/** Puts each name in `offered` under its theme's id, and calls `onNamed`. Returns a line on how that goes. */
export function themeNames(nodes, offered, onNamed) {
  const line = h("p.quiet", { role: "status", hidden: true });
  const voicesUnder = ({ id }) => nodes.filter((node) => node.parent_id === id).map((node) => node.voices[0].suggestion_id);
  const named = nodes.filter((node) => !node.stance && !node.in_map && node.drafted_text && voicesUnder(node).length);
  const themes = named.map((node) => ({ suggestion_ids: voicesUnder(node) }));

  async function look() {
    const status = await readWordingStatus();
    if (!status.on || !line.isConnected) return;
    const { names } = await post(`${mapRoute}/theme-names`, { themes });
    for (const [at, node] of named.entries()) offered.set(node.id, names[at].name);
    onNamed();
    const waiting = names.some((each) => each.waiting);
    const words = troubleText(await readWordingStatus()) || (waiting ? "The language model is naming the themes." : "");
    if (line.textContent !== words) fill(line, words);
    line.hidden = !words;
    if (waiting) setTimeout(reporting(look), POLL_MS);
  }

  if (named.length && may("moderate")) reporting(look)();
  return line;
}
