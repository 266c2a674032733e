// The site's language model: the mark on what it wrote, its troubles, and a map's switch.
import { get, send } from "../open/api.js";
import { mapRoute, may } from "./context.js";
import { fill, h } from "./dom.js";
import { count, number } from "./format.js";
import { form } from "./forms.js";

const route = `${mapRoute}/wording`;

export const readWordingStatus = () => get(route);

/** @param {{ model: string }} generated */
export const machineTag = ({ model }) =>
  h("span.tag.warn.machine", { title: `Written by ${model}, and not by anybody in the discussion` }, "Machine-worded");

/** @param {{ trouble: string }} status */
export const troubleText = ({ trouble }) => trouble && `No machine wordings for now: ${trouble}. People's own words stand.`;

export async function wordingSwitch() {
  const card = h("section.card.stack");
  const turn = (on, address) => async () => show(await send("PUT", route, { on, address }));

  function show(status) {
    const { on, server: { address, model, daily_calls }, calls_today, offered, refused } = status;
    const title = h("h2", "Machine wording");
    if (!address) return fill(card, title, h("p.quiet", "This site has no language model. Its operator can name one in ARGRAFT_WORDING_URL."));
    const terms = h("p", on ? "Passages of this map's posts are sent to " : "Off. If it is turned on, passages of this map's posts will be sent to ",
      h("strong", address), `, where ${model} words the first points and names a draft's themes. Argraft can't erase what that server keeps.`);
    const figures = on && h("p.quiet",
      `${count(offered, "wording")} passed the check, and ${number(refused)} didn't. The site has made ${number(calls_today)} of today's ${count(daily_calls, "call")}.`);
    const said = [terms, figures, status.trouble && h("p.notice", troubleText(status))];
    fill(card, title, may("administer") ? form(said, h("button", on ? "Turn off" : "Turn on, and send text"), turn(!on, address)) : said);
  }

  show(await readWordingStatus());
  return card;
}
