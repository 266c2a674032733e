// Shows a stored draft as an outline in which everything can be changed.
import { countWords } from "../counts/figures.js";
import { isOpenMap } from "../parts/context.js";
import { fill, h } from "../parts/dom.js";
import { number, shorten } from "../parts/format.js";
import { choice } from "../parts/forms.js";
import { machineTag } from "../parts/machine_wording.js";
import { reporting } from "../parts/toast.js";
import { people, voteWords } from "../parts/voice_list.js";
import { tag } from "../parts/widgets.js";

const TYPING_MS = 600;

const tick = (key, checked, onTick, label) =>
  h("input", { type: "checkbox", checked, "aria-label": label, "data-key": key, onchange: ({ target }) => onTick(target.checked) });

const figureWords = (figures) => countWords(figures) && `${countWords(figures)}, by ${people(figures.confirmed_people + figures.matched_people)}`;

/** `names` has, by a theme's id, the name that a language model offers. */
export function editor(draft, names) {
  const element = h("div.outline");
  const correct = reporting((node, change) => draft.correct(node, change));
  const children = (id) => draft.now.nodes.filter((node) => (node.parent_id ?? "") === id);
  // A node's row and its text box last, so that nothing is redrawn under somebody who types.
  const rows = new Map();
  const unsent = new Map();
  let shape;

  function sendTyped() {
    const sending = [...unsent].map(([id, { text, timer }]) => {
      clearTimeout(timer);
      return text.trim() && draft.correct({ id }, { text }).then(() => unsent.get(id)?.text === text && unsent.delete(id), (failure) => {
        // With no answer, what was typed is sent again later.
        if (failure.status) unsent.delete(id);
        throw failure;
      });
    });
    return Promise.all(sending);
  }

  function wordingBox({ id, stance }) {
    const box = h("textarea", {
      rows: 1, required: true, "aria-label": stance ? "Wording" : "Theme's name", "data-key": `text ${id}`,
      oninput() {
        clearTimeout(unsent.get(id)?.timer);
        unsent.set(id, { text: box.value, timer: setTimeout(reporting(sendTyped), TYPING_MS) });
      },
      onchange: reporting(sendTyped),
      // Enter must not take the whole draft.
      onkeydown(event) {
        if (event.key !== "Enter" || event.isComposing) return;
        event.preventDefault();
        event.stopPropagation();
      },
    });
    return box;
  }

  function sideChoice(node, parent) {
    if (!node.stance) return tag(node.in_map ? "Theme in the map" : "Theme", "accent");
    if (isOpenMap && !parent?.stance) return tag("Proposal");
    return choice({
      "aria-label": "Side", class: `side ${node.stance}`, "data-key": `side ${node.id}`,
      onchange: ({ target }) => correct(node, { stance: target.value }),
    }, { pro: "For", con: "Against" }, node.stance);
  }

  function placeChoice(node, parent) {
    const places = children("").filter((other) => other !== node && !(other.stance && isOpenMap));
    const options = [...new Set([parent, ...places])].filter(Boolean).map(({ id, text }) => [id, `Under: ${shorten(text, 60)}`]);
    if (!node.stance || !options.length) return null;
    return choice({
      "aria-label": "Place", "data-moves": true, "data-key": `place ${node.id}`,
      onchange: ({ target }) => correct(node, { parent_id: target.value }),
    }, Object.fromEntries([["", isOpenMap ? "Under no theme" : "A main point"], ...options]), node.parent_id ?? "");
  }

  function voices(node) {
    const [first] = node.voices;
    if (!first) return null;
    if (node.voices.length === 1 && first.text === node.text) return h("p.quiet.small", voteWords(first.votes));
    const unseen = node.voice_count - node.voices.length;
    return h("ul.said", node.voices.map((voice) => h("li", h("label",
      tick(voice.suggestion_id, draft.isTicked(voice), (on) => correct(node, { [on ? "ticked_ids" : "unticked_ids"]: [voice.suggestion_id] })),
      h("span", h("bdi", { lang: voice.language }, voice.text), " ", !voice.matched && tag("near"), " ", h("span.small", voteWords(voice.votes)))))),
    unseen > 0 && h("li.small", `${number(unseen)} more near these stay in the queue.`));
  }

  /** A name that comes while the draft is being read is offered, and replaces nothing. */
  function offer(node) {
    const named = names.get(node.id);
    if (!named && !node.generated) return null;
    const text = node.generated ? node.drafted_text : named.text;
    return h("div.row.small", machineTag(named ?? { model: "a language model" }), text && h("button.link", {
      type: "button", "data-key": `offer ${node.id}`, onclick: () => correct(node, { text, generated: !node.generated }),
    }, `${node.generated ? "Go back to" : "Use"} “${text}”`));
  }

  /** A point needs a comment, so ticking it brings its first one back. */
  function take(node, ticked) {
    const lacksVoice = ticked && node.stance && !node.voices.some((voice) => draft.isTicked(voice));
    return correct(node, { ticked, ticked_ids: lacksVoice ? [node.voices[0].suggestion_id] : [] });
  }

  function rowOf(node) {
    if (!rows.has(node.id)) {
      const row = { box: node.in_map ? h("strong") : wordingBox(node), details: h("div.details"), looks: "" };
      row.taken = tick(`take ${node.id}`, false, (ticked) => take(row.node, ticked));
      row.taken.disabled = node.in_map;
      row.element = h(node.stance ? "div.drafted" : "div.drafted.theme", row.taken, h("div", row.box, row.details));
      rows.set(node.id, row);
    }
    return rows.get(node.id);
  }

  function update(node, places) {
    const row = Object.assign(rowOf(node), { node });
    const parent = draft.now.nodes.find(({ id }) => id === node.parent_id);
    Object.assign(row.taken, { checked: draft.isTaken(node), ariaLabel: `Take: ${shorten(node.text, 60)}` });
    if (node.in_map) fill(row.box, node.text);
    else if (!unsent.has(node.id) && row.box.value.trim() !== node.text) row.box.value = node.text;
    const looks = JSON.stringify([node, places, names.get(node.id), node.voices.map((voice) => draft.isTicked(voice))]);
    if (looks === row.looks) return;
    row.looks = looks;
    const words = node.stance && !node.voices.some((voice) => draft.isTicked(voice)) ? "Left out, as no comment is ticked" : figureWords(node.figures);
    fill(row.details, offer(node), h("div.row.small", sideChoice(node, parent), h("span.quiet.grow", words), placeChoice(node, parent)), voices(node));
  }

  function list(id) {
    const below = children(id).filter((node) => !node.in_map || children(node.id).length);
    return below.length > 0 && h("ol", below.map((node) => h("li", rowOf(node).element, list(node.id))));
  }

  function render() {
    const focused = document.activeElement?.dataset.key;
    const places = children("").map(({ id, text }) => [id, text]);
    for (const node of draft.now.nodes) update(node, places);
    const now = JSON.stringify(draft.now.nodes.map(({ id, parent_id }) => [id, parent_id]));
    if (now !== shape) fill(element, list(""));
    shape = now;
    if (focused && document.activeElement === document.body) element.querySelector(`[data-key="${CSS.escape(focused)}"]`)?.focus();
  }

  return { element, render, sendTyped, isUnsent: () => unsent.size > 0 };
}
