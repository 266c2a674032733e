// Voices to tick: each a passage, with who said it and the way to its post.
import { get, path } from "../open/api.js";
import { isOpenMap, mapRoute, may } from "./context.js";
import { fill, h, outsideLink } from "./dom.js";
import { count, number, shorten, when } from "./format.js";
import { releasing } from "./keys.js";
import { markedText, spansOf } from "./marked_text.js";
import { reporting } from "./toast.js";
import { translating } from "./translation.js";
import { sideTag, tag } from "./widgets.js";
import { FLAGS } from "./words.js";

/** From this probability, a voice is taken to restate a node. */
export const LIKELY = 0.5;

/** The events after which a suggestion is no longer as it was shown. A new ranking has a reason. */
export const altersVoice = ({ kind, reason }) =>
  /^suggestion_(accepted|merged|rejected|withdrawn)$/.test(kind) || (/^suggestion_(updated|reopened)$/.test(kind) && !reason);

export const people = (many) => `${number(many)} ${many === 1 ? "person" : "people"}`;

/** "38 agree, 18 disagree, 4 likes". Empty if there is none. */
export function voteWords({ agrees, disagrees, likes }) {
  const cast = agrees + disagrees > 0 && `${number(agrees)} agree, ${number(disagrees)} disagree`;
  return [cast, likes > 0 && count(likes, "like")].filter(Boolean).join(", ");
}

const WORDS_AROUND = 6;

/** The claim, marked, with the nearest words of its passage. */
function claimInPassage({ text, claim }) {
  const at = claim ? text.indexOf(claim) : -1;
  if (at < 0 || claim === text) return h("b.claim", text);
  const [before, after] = [text.slice(0, at), text.slice(at + claim.length)].map((part) => part.split(/(?<=\S)(?=\s)/));
  return [
    before.length > WORDS_AROUND + 1 ? ["…", ...before.slice(-WORDS_AROUND - 1)].join("") : before.join(""),
    h("b.claim", claim),
    after.length > WORDS_AROUND ? [...after.slice(0, WORDS_AROUND), " …"].join("") : after.join(""),
  ];
}

const nearTag = ({ says }) =>
  h("span.tag.near", { title: says == null ? "Not read against this wording yet" : "The second reading did not find that it says this" }, "near");

/**
 * One voice, as an `li` with its checkbox `box`. `showPost(open)` puts the whole post in the passage's place.
 * `before` and `after` stand around the passage, `mark` at its start, and `tools` beside its author.
 */
export function voiceRow(voice, { onTick, before, after, mark, tools }) {
  const box = h("input", {
    type: "checkbox", hidden: !may("moderate"), "aria-label": `Count: ${shorten(voice.text, 80)}`,
    onchange: () => onTick(box.checked),
  });
  const passage = h("span.passage.clamp", { title: voice.text, onclick: () => getSelection().isCollapsed && !box.hidden && box.click() },
    !isOpenMap && sideTag(voice.stance), !voice.matched && nearTag(voice), mark, voice.edited > 0 && tag("post edited", "warn"), voice.flags.map((flag) => tag(FLAGS[flag] ?? flag, "warn")),
    h("bdi", { lang: voice.language }, claimInPassage(voice)));
  const post = h("div.post-text", { hidden: true, tabindex: 0, lang: voice.language });
  const translation = translating(voice);
  const toggle = h("button.link", { "aria-expanded": "false", onclick: releasing(reporting(() => showPost(post.hidden))) }, "Post");

  async function showPost(open) {
    if (open) {
      const { post: { text, created_at }, entry } = await get(mapRoute + path`/suggestions/${voice.suggestion_id}`);
      const { argument } = entry.suggestion;
      fill(post, text ? markedText(text, argument.text ? spansOf(argument) : []) : "The post was deleted.",
        h("p.small", when(created_at ?? entry.created_at)));
    }
    [post.hidden, passage.hidden, toggle.ariaExpanded] = [!open, open, String(open)];
    post.scrollTop = (post.querySelector("mark")?.offsetTop ?? 0) - post.clientHeight / 3;
  }

  const element = h("li.voice", { "data-id": voice.suggestion_id }, h("label.tick", box, before),
    h("div.grow", passage, post, translation.place,
      h("span.by", h("span.author", voice.author ?? "Unknown author"), voteWords(voice.votes) && h("span", voteWords(voice.votes)),
        toggle, translation.button, outsideLink(voice.url, "Source ↗"), tools)),
    after);
  return { element, box, showPost };
}
