// The comments behind a count.
import { get } from "../open/api.js";
import { mapRoute, pageUrl } from "../parts/context.js";
import { fill, h, outsideLink } from "../parts/dom.js";
import { count, shorten } from "../parts/format.js";
import { tell } from "../parts/forms.js";
import { voteWords } from "../parts/voice_list.js";
import { pagedList, tag } from "../parts/widgets.js";

const KINDS = {
  confirmed: "confirmed by a person",
  matched: "matched by the software, which no person has checked",
  sampled: "ticked in the random sample",
  lacking: "in the random sample, with a point that the map lacked",
};

function marked(text, passages) {
  const [passage, ...rest] = passages;
  if (!passage) return text;
  const at = text.indexOf(passage);
  if (at < 0) return marked(text, rest);
  return [marked(text.slice(0, at), rest), h("mark.passage", passage), marked(text.slice(at + passage.length), rest)];
}

const commentRow = ({ post_id, grade, text, passages, author, url, votes, language }) =>
  h("li.voice", h("div.grow",
    h("div.post-text.counted", { tabindex: 0, lang: text && language }, text ? marked(text, passages) : passages.join("\n") || "Its words have expired."),
    h("span.by", grade === "matched" && tag("matched"), h("span.author", author ?? "Unknown author"), voteWords(votes) && h("span", voteWords(votes)),
      h("a", { href: pageUrl("/posts", { post: post_id }) }, "Post"), outsideLink(url, "Source ↗"))));

export async function showComments(title, query) {
  const [body, tally] = [h("ol.voices"), h("p.quiet", { role: "status" })];
  const list = pagedList({
    frame: body,
    body,
    nothing: () => h("p.quiet", "There is none now."),
    async load(from) {
      const offset = from ?? 0;
      const { comments, total } = await get(`${mapRoute}/counts/comments`, { ...query, offset });
      fill(tally, `${count(total, "comment")} ${KINDS[query.grade]}`, query.by && `, where ${query.by} is ${query.value || "not given"}`, ".");
      return { rows: comments.map(commentRow), next: offset + comments.length < total ? offset + comments.length : null };
    },
  });
  await list.reload();
  tell(shorten(title, 200), tally, list.element);
}
