// Why a node is flagged: what its post said, and what it says now.
import { pageUrl } from "../parts/context.js";
import { h } from "../parts/dom.js";

const wordsOf = (text) => new Set(text.toLowerCase().match(/[\p{L}\p{N}]+/gu));

/** The post, with the sentences marked that are most like the old passage. */
function withLikeliest(post, passage) {
  const old = wordsOf(passage);
  const sentences = Array.from(new Intl.Segmenter("en", { granularity: "sentence" }).segment(post), ({ segment }) => segment);
  const shared = sentences.map((sentence) => [...wordsOf(sentence)].filter((word) => old.has(word)).length);
  const most = Math.max(...shared);
  const isAlike = (at) => most > 1 && shared[at] === most;
  return sentences.map((sentence, at) => (isAlike(at) ? h("mark.claim", sentence) : sentence));
}

const edit = ({ text, edited_post, post_id }) => [
  h("div.field", h("h3", "The post said"), h("p", text)),
  h("div.field", h("h3", "It now says"),
    h("div.post-text.card", { role: "region", "aria-label": "The edited post", tabindex: 0 }, withLikeliest(edited_post, text)),
    h("a", { href: pageUrl("/posts", { post: post_id }) }, "Open the post")),
];

export function flagView({ flag, sources }, confirm) {
  if (flag === "erased") return h("p.notice", "The post that this came from was deleted. Reword this placeholder, or remove it.");
  return flag && h("section.stack.flag",
    h("p.notice", "The post that this came from was edited.", confirm && " Confirm the node if it still holds, or change it."),
    sources.filter((source) => source.edited_post != null).map(edit),
    confirm && h("div.row", confirm));
}
