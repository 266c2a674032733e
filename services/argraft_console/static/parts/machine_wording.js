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

function costText({ passages, calls, prompt_tokens, answer_tokens }, dailyCalls) {
  if (!passages) return "No passage waits to be read.";
  const about = (value) => Number(value.toPrecision(2));
  const days = calls > dailyCalls ? ` The site's budget spreads that over ${count(Math.ceil(calls / dailyCalls), "day")} or more.` : "";
  return `Reading this map's ${count(passages, "waiting passage")} with it takes about ${count(about(calls), "call")}: `
    + `${number(about(prompt_tokens))} tokens sent, and up to ${number(about(answer_tokens))} in answers.${days}`;
}

export async function wordingSwitch() {
  const card = h("section.card.stack");
  const [first, cost] = await Promise.all([readWordingStatus(), get(`${mapRoute}/reading-cost`)]);

  function show(status) {
    const { on, reads, server: { address, model, daily_calls, reads: isReader }, calls_today, offered, refused } = status;
    const title = h("h2", "Language model");
    if (!address) return fill(card, title, h("p.quiet", "This site has no language model. Its operator can name one in ARGRAFT_WORDING_URL."));
    const turn = (label, wanted) =>
      form([], h("button", label), async () => show(await send("PUT", route, { on: wanted, address, reads: wanted && isReader })));
    const everyPassage = "every passage of this map's posts, with the post around it,";
    const [sent, work] = (on ? reads : isReader)
      ? [`${everyPassage} ${on ? "is" : "will be"}`, "does the second reading, words the first points and names a draft's themes"]
      : [`passages of this map's posts ${on ? "are" : "will be"}`, "words the first points and names a draft's themes"];
    const terms = h("p", `${on ? "On:" : "Off. If it is turned on,"} ${sent} sent to `, h("strong", address),
      `, where ${model} ${work}. Argraft can't erase what that server keeps.`);
    const figures = on && h("p.quiet",
      `${count(offered, "wording")} passed the check, and ${number(refused)} didn't. The site has made ${number(calls_today)} of today's ${count(daily_calls, "call")}.`);
    const costs = h("p", isReader ? "" : "It is not this site's second reader. ", costText(cost, daily_calls));
    const unread = isReader && !reads && h("p.notice", `This map has no second reading until an admin agrees that ${everyPassage} is sent there.`);
    const said = [terms, unread, costs, figures, status.trouble && h("p.notice", troubleText(status))];
    if (!may("administer")) return fill(card, title, said);
    fill(card, title, said, on && unread && turn("Agree, and send every passage", true), turn(on ? "Turn off" : "Turn on, and send text", !on));
  }

  show(first);
  return card;
}
