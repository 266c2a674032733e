// A voice in the reader's own language, by the site's language model.
import { send } from "../open/api.js";
import { mapRoute, may } from "./context.js";
import { fill, h } from "./dom.js";
import { releasing } from "./keys.js";
import { readWordingStatus } from "./machine_wording.js";
import { reporting } from "./toast.js";

const [OWN] = navigator.language.split("-");
const PAUSE_MS = 1500;
let status;

/** A `button` and the `place` for its answer. Both stay hidden unless the voice can be translated. */
export function translating({ suggestion_id, language }) {
  if (language === OWN || !may("moderate")) return {};
  const place = h("p.translation.quiet", { hidden: true, role: "status" });
  const button = h("button.link", { hidden: true, onclick: releasing(reporting(translate)) }, "Translate");
  status ??= readWordingStatus();
  status.then(({ on }) => { button.hidden = !on; }, () => { status = undefined; });

  async function translate() {
    [button.hidden, fill(place, "Translating…").hidden] = [true, false];
    try {
      while (place.isConnected && await isWaiting()) await new Promise((resume) => setTimeout(resume, PAUSE_MS));
    } catch (error) {
      [button.hidden, place.hidden] = [false, true];
      throw error;
    }
  }

  async function isWaiting() {
    const { translations: [{ text, model, waiting }] } = await send("POST", `${mapRoute}/translations`, { suggestion_ids: [suggestion_id], language: OWN });
    const trouble = !text && (await readWordingStatus()).trouble;
    const mark = h("span.tag.warn", { title: `By ${model}. Nobody has checked it` }, "Machine translation");
    if (text) fill(place, mark, " ", h("bdi", { lang: OWN }, text));
    else if (trouble || !waiting) fill(place, `No translation for now: ${trouble || "the language model gave none that could be shown"}.`);
    return waiting;
  }

  return { button, place };
}
