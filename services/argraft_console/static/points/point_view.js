// One point at a glance: its wording, its nearest voices, the nodes that it may repeat, and its parents.
import { may } from "../parts/context.js";
import { fill, h } from "../parts/dom.js";
import { count, number } from "../parts/format.js";
import { releasing } from "../parts/keys.js";
import { machineTag } from "../parts/machine_wording.js";
import { people, voiceRow } from "../parts/voice_list.js";
import { nodeLines, scoreBar, sideTag, SURE_OF_SIDE, tag } from "../parts/widgets.js";

const KEYED_VOICES = 9;

export function pointView(sitting, press) {
  let shownDetails;
  let voiceRows = new Map();
  let postsOpen = false;

  const choosing = (change) => releasing(() => {
    if (sitting.busy || !may("moderate")) return;
    change(sitting.row);
    sitting.changed();
  });
  const tool = (label, key) => h("button.plain.small", { onclick: releasing(() => press(key)) }, h("span", label), h("kbd", key));

  const box = h("textarea.wording", {
    rows: 2, "aria-label": "The wording", readonly: !may("moderate"),
    oninput() {
      sitting.row.choose({ typed: box.value });
      sitting.changed();
    },
    onkeydown(event) {
      if (!["Enter", "Escape"].includes(event.key) || event.isComposing) return;
      event.preventDefault();
      box.blur();
    },
    onblur: () => queueMicrotask(sitting.changed),
  });
  const [tally, wordings, plan, voices, places] = ["div.row.tally", "div.wordings", "dl.plan", "ol.voices", "div.stack.places"].map((each) => h(each));
  const voicesTitle = h("h3.grow");
  const [posts, more] = [tool("In their posts", "o"), tool("", "+")];
  const element = h("div.point", h("div.head", tally, box, wordings, plan),
    h("section.field.said", h("div.row.part", voicesTitle, posts), voices, h("div.row", more)), places);

  // Nothing is for or against an open question or a theme.
  const hasSides = (parent) => sitting.hasSides || parent.node.relation != null;
  const sideOf = (parent) => (hasSides(parent) ? sideTag(parent.relation, parent.relation_score < SURE_OF_SIDE) : tag("proposal"));
  const unshown = ({ point, details }) => Math.max(0, point.voice_count - details.voices.length);

  function showVoices(row) {
    voiceRows = new Map(row.details.voices.map((voice, at) => [voice, voiceRow(voice, {
      before: may("moderate") && h("kbd", { "aria-hidden": "true" }, at < KEYED_VOICES && at + 1),
      tools: may("moderate") && h("button.link", {
        title: "Use these words as the wording",
        onclick: choosing((row) => {
          row.tick(voice, true);
          row.choose({ picked: voice.text, typed: null });
        }),
      }, "Use"),
      onTick(on) {
        if (!sitting.busy) row.tick(voice, on);
        sitting.changed();
      },
    })]));
    fill(voices, [...voiceRows.values()].map((each) => each.element));
    postsOpen = false;
  }

  function option(name, chosen, key, placed, choose, side) {
    return h("button.option", { "aria-pressed": String(chosen), "data-name": `${name} ${placed.node.id}`, onclick: choosing(choose) },
      side, nodeLines(placed), h("span.end", chosen && may("moderate") && h("kbd", key), placed.score > 0 && scoreBar(placed.score)));
  }

  function placesOf(row) {
    const { parent, parents, repeat, repeats, details: { point } } = row;
    const keys = (...caps) => may("moderate") && h("span.caps", caps.map((cap) => h("kbd", cap)));
    const advice = point.fit !== "good" &&
      `No parent fits it well.${parents[0].path.length ? "" : ` The ${sitting.hasSides ? "thesis" : "question"} is offered first.`}`;
    return [
      h("section.field.parents", h("div.row.part", h("h3.grow", "Goes under"), parents.length > 1 && keys("←", "→")),
        advice && h("p.advice.small", advice),
        h("div.options", parents.map((each) =>
          option("parent", each.node.id === parent.node.id, "a", each, (row) => row.placeUnder(each), sideOf(each))))),
      repeat && h("section.field.repeats", h("div.row.part", h("h3.grow", "May repeat"), repeats.length > 1 && keys("[", "]")),
        h("div.options", repeats.map((each) =>
          option("repeat", each.node.id === repeat.node.id, "m", each, (row) => row.choose({ into_id: each.node.id }))))),
    ];
  }

  function render(row) {
    const { point, details, wording, parent, repeat, ticked } = row;
    if (shownDetails !== details) showVoices(row);
    shownDetails = details;
    for (const [voice, { box }] of voiceRows) box.checked = ticked.includes(voice);
    if (document.activeElement !== box || box.dataset.id !== row.id) box.value = wording;
    box.dataset.id = row.id;

    const focused = document.activeElement.dataset.name;
    fill(tally, h("h2", `${people(point.authors)} ${point.authors === 1 ? "says" : "say"} this`),
      sitting.hasSides && h("span.quiet", sideTag(details.point.stance), " the thesis"),
      row.isMachineWorded && machineTag(row.generated), h("span.grow"), may("moderate") && tool("Edit", "e"));
    fill(wordings, may("moderate") && row.wordings.filter((text) => text !== wording).map((text) =>
      h("button.plain", { "data-name": `wording ${text}`, onclick: choosing((row) => row.choose({ picked: text, typed: null })) },
        h("span.quiet", "or"), text === row.generated?.text && machineTag(row.generated), h("span.clamp", text),
        text === row.wordings[(row.wordings.indexOf(wording) + 1) % row.wordings.length] && h("kbd", "w"))));
    // On a phone the nodes are out of sight, under the voices.
    fill(plan, h("dt", "Accept"), h("dd.clamp", sideOf(parent), " ", parent.node.text),
      repeat && [h("dt", "Merge"), h("dd.clamp", `into “${repeat.node.text}”`)]);
    fill(places, placesOf(row));
    if (focused) [...element.querySelectorAll("[data-name]")].find(({ dataset }) => dataset.name === focused)?.focus({ preventScroll: true });

    const listed = details.voices.length;
    voicesTitle.textContent = (unshown(row) ? `The nearest ${listed} of ${count(point.voice_count, "voice")}` : count(listed, "voice")) +
      (ticked.length < listed ? `, ${ticked.length} ticked` : "");
    more.hidden = !unshown(row);
    more.firstChild.textContent = `Show more (${number(unshown(row))} left)`;
  }

  return {
    element, render, hasSides,
    hasMoreVoices: () => sitting.shown && unshown(sitting.row) > 0,
    editWording() {
      box.focus();
      box.selectionStart = box.value.length;
    },
    togglePosts() {
      postsOpen = !postsOpen;
      return Promise.all([...voiceRows.values()].map((each) => each.showPost(postsOpen)));
    },
  };
}
