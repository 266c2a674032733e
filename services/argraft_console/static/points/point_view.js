// One point at a glance: its wording, its voices, and where it may go.
import { isOpenMap, may } from "../parts/context.js";
import { fill, h } from "../parts/dom.js";
import { count, number } from "../parts/format.js";
import { releasing } from "../parts/keys.js";
import { machineTag } from "../parts/machine_wording.js";
import { people } from "../parts/voice_list.js";
import { sideTag } from "../parts/widgets.js";
import { isUncounted, marksOf } from "./list_view.js";
import { placesOf, sideOf } from "./places_view.js";
import { says } from "./row.js";
import { voicesView } from "./voices_view.js";

const KEYED_VOICES = 9;

const unshown = ({ point, voices }) => Math.max(0, point.voice_count - voices.length);

export function pointView(review, press) {
  let shownDetails;
  let voices;

  const choosing = (change) => releasing(() => {
    if (review.busy || !may("moderate")) return;
    change(review.row);
    review.changed();
  });
  const tool = (label, key) =>
    h("button.plain.small", { "data-name": `tool ${key}`, onclick: releasing(() => press(key)) }, h("span", label), h("kbd", key));

  const box = h("textarea.wording", {
    rows: 2, "aria-label": "The wording", readonly: !may("moderate"),
    oninput() {
      review.row.choose({ typed: box.value, picked: null });
      review.changed();
    },
    onkeydown(event) {
      if (!["Enter", "Escape"].includes(event.key) || event.isComposing) return;
      event.preventDefault();
      box.blur();
    },
    onblur: () => queueMicrotask(review.changed),
  });
  const [tally, wordings, plan, said, places] = ["div.row.tally", "div.wordings", "dl.plan", "div", "div.stack.places"].map((each) => h(each));
  const voicesTitle = h("h3.grow");
  const [tickAll, more, asRead] = [tool("Tick all", "0"), tool("", "+"), tool("It has now been read: show its matched voices", "R")];
  const element = h("div.point", h("div.head", tally, box, wordings, plan),
    h("section.field.said", h("div.row.part", voicesTitle, tickAll, tool("In their posts", "o")), h("div.row.read-since", asRead), said, h("div.row", more)), places);

  const extras = (voice, at) => may("moderate") && {
    before: h("kbd", { "aria-hidden": "true" }, at < KEYED_VOICES && at + 1),
    tools: h("button.link", {
      title: "Use these words as the wording",
      onclick: choosing((row) => {
        row.tick([voice], true);
        row.choose({ picked: voice.text });
      }),
    }, "Use"),
  };

  function renderHead(row) {
    const { point, details, wording, wordings: all, parent, repeat } = row;
    fill(tally, h("h2", isUncounted(point) ? "Not read yet" : `${people(point.authors)} ${point.authors === 1 ? "says" : "say"} this`),
      !isOpenMap && h("span.quiet", sideTag(details.point.stance), " the thesis"), marksOf(point),
      row.isMachineWorded && machineTag(row.generated), h("span.grow"), may("moderate") && tool("Edit", "e"));
    fill(wordings, may("moderate") && all.filter((text) => text !== wording).map((text) =>
      h(row.voices.some((voice) => says(voice, text)) ? "button.plain.spoken" : "button.plain", { "data-name": `wording ${text}`, onclick: choosing(() => row.choose({ picked: text })) },
        h("span.quiet", "or"), text === row.generated?.text && machineTag(row.generated), h("span.clamp", text),
        text === all[(all.indexOf(wording) + 1) % all.length] && h("kbd", "w"))));
    // On a phone the nodes are out of sight, under the voices.
    fill(plan, h("dt", "Accept"), h("dd.clamp", sideOf(parent), " ", parent.node.text),
      repeat && [h("dt", "Merge"), h("dd.clamp", `into “${repeat.node.text}”`)]);
  }

  function renderVoices(row) {
    if (shownDetails !== row.details) {
      [shownDetails, voices] = [row.details, voicesView(row, { changed: review.changed, busy: () => review.busy, extras })];
      fill(said, voices.element);
    }
    voices.render();
    const [listed, ticked] = [row.voices.length, row.ticked.length];
    voicesTitle.textContent = (unshown(row) ? `${listed} of ${count(row.point.voice_count, "voice")}` : count(listed, "voice")) +
      (ticked < listed ? `, ${ticked} ticked` : "");
    tickAll.hidden = ticked === listed || !may("moderate");
    more.hidden = !unshown(row);
    const restAreNear = row.details.point.read && row.details.voices.some((voice) => !voice.matched)
      && row.details.voices.every((voice) => !voice.matched || row.voices.includes(voice));
    more.firstChild.textContent = restAreNear ? `Show those that are only near (${number(unshown(row))})` : `Show more (${number(unshown(row))} left)`;
    asRead.parentElement.hidden = !row.isReadSince;
  }

  let drawn;
  return {
    element,
    render(row) {
      if (document.activeElement !== box || box.dataset.id !== row.id) box.value = row.wording;
      box.dataset.id = row.id;
      renderVoices(row);
      // A button that is made anew between a press and its release gets no click.
      const state = [row.details, row.draft, row.point.authors, row.point.read, row.point.check];
      if (state.every((each, at) => each === drawn?.[at])) return;
      drawn = state;
      const focused = document.activeElement.dataset.name;
      renderHead(row);
      fill(places, placesOf(row, { choosing, tool }));
      if (focused) [...element.querySelectorAll("[data-name]")].find(({ dataset }) => dataset.name === focused)?.focus({ preventScroll: true });
    },
    hasMoreVoices: () => review.shown && unshown(review.row) > 0,
    togglePosts: () => voices.togglePosts(),
    editWording() {
      box.focus();
      box.selectionStart = box.value.length;
    },
  };
}
