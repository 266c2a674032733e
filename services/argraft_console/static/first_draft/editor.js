// Shows a proposal as an outline in which everything can be changed.
import { fill, h } from "../parts/dom.js";
import { number, shorten } from "../parts/format.js";
import { choice } from "../parts/forms.js";
import { machineTag } from "../parts/machine_wording.js";
import { tag } from "../parts/widgets.js";

export const people = (authors) => (authors === 1 ? "1 person" : `${number(authors)} people`);

const tick = (checked, onTick, label) =>
  h("input", { type: "checkbox", checked, "aria-label": label, onchange: ({ target }) => onTick(target.checked) });

export function editor(proposal, onEdit) {
  const element = h("div.outline");
  const offers = new Map();

  function edit(node, change) {
    proposal.edit(node, change);
    onEdit();
  }

  function sideChoice(node, parent) {
    if (proposal.open && (!parent || parent.theme)) return tag(node.theme ? "Theme" : "Proposal", node.theme ? "accent" : "neutral");
    return choice({ "aria-label": "Side", class: `side ${node.stance}`, onchange({ target }) {
      edit(node, { stance: target.value });
      target.className = `side ${target.value}`;
    } }, { pro: "For", con: "Against" }, node.stance);
  }

  function placeChoice(node, parent) {
    const places = proposal.children("").filter((other) => other !== node && (other.theme || !proposal.open));
    const options = [...new Set([parent, ...places])].filter(Boolean).map(({ key, text }) => [key, `Under: ${shorten(text, 60)}`]);
    if (node.theme || !options.length) return null;
    return choice({ "aria-label": "Place", "data-moves": node.id, onchange({ target }) {
      edit(node, { under: target.value, ...(proposal.open && { stance: "pro" }) });
      render();
      element.querySelector(`[data-moves="${node.id}"]`)?.focus();
    } }, Object.fromEntries([["", proposal.open ? "Under no theme" : "A main point"], ...options]), node.under);
  }

  function voices(node) {
    if (node.voices.length === 1 && node.voices[0].text === node.text) return null;
    const unseen = node.theme ? 0 : node.voice_count - node.voices.length;
    return h("ul.said", node.voices.map(({ suggestion_id: id, text }) => h("li", h("label",
      tick(!node.unticked.includes(id), (ticked) =>
        edit(node, { unticked: ticked ? node.unticked.filter((each) => each !== id) : [...node.unticked, id] })),
      h("span", text)))),
    unseen > 0 && h("li.small", `${number(unseen)} more like these stay in the queue.`));
  }

  /** A name that comes while the draft is being read is offered, and replaces nothing. */
  function showOffer(node) {
    const { offer, wording } = offers.get(node);
    const { generated, machineWorded } = node;
    offer.hidden = !generated && !machineWorded;
    if (offer.hidden) return;
    const text = machineWorded ? node.drafted : generated.text;
    fill(offer, machineTag(generated ?? { model: "a language model" }), h("button.link", { type: "button", onclick() {
      wording.value = text;
      edit(node, { text, machineWorded: !machineWorded });
      showOffer(node);
      wording.focus();
    } }, `${machineWorded ? "Go back to" : "Use"} “${text}”`));
  }

  function item(node, parent) {
    const wording = h("textarea", {
      rows: 1, required: true, "aria-label": node.theme ? "Theme's name" : "Wording",
      oninput() {
        edit(node, { text: wording.value, machineWorded: false });
        showOffer(node);
      },
      // Enter must not take the whole draft.
      onkeydown(event) {
        if (event.key !== "Enter" || event.isComposing) return;
        event.preventDefault();
        event.stopPropagation();
      },
    }, node.text);
    const offer = h("div.row.small");
    offers.set(node, { offer, wording });
    showOffer(node);
    return h("li", h(node.theme ? "div.drafted.theme" : "div.drafted",
      tick(node.taken, (taken) => edit(node, { taken }), `Take: ${shorten(node.text, 60)}`),
      h("div", wording, offer,
        h("div.row.small", sideChoice(node, parent), h("span.quiet.grow", people(node.authors)), placeChoice(node, parent)),
        voices(node))),
    list(node));
  }

  function list(parent) {
    const below = proposal.children(parent?.key ?? "");
    return below.length > 0 && h("ol", below.map((node) => item(node, parent)));
  }

  const render = () => fill(element, list(null));
  return { element: render(), showOffer };
}
