import { get, path, post as send } from "../open/api.js";
import { asked, mapRoute, may, pageUrl, remember } from "../parts/context.js";
import { fill, h, outsideLink } from "../parts/dom.js";
import { count, number, shorten, when } from "../parts/format.js";
import { ask, choice, field, searchBox } from "../parts/forms.js";
import { markedText, selectedSpan } from "../parts/marked_text.js";
import { reporting } from "../parts/toast.js";
import { empty, heading, pagedList, tag } from "../parts/widgets.js";
import { fate } from "../parts/words.js";

const OUTCOMES = { suggested: "Suggested", no_argument: "No argument", no_answer: "No answer", skipped: "Skipped", deleted: "Deleted" };
const TONES = { suggested: "accent", skipped: "warn" };
const WHY = {
  no_argument: "No sentence of its own argues about this map's topic.",
  no_answer: "It says that there is nothing to say, or points to somewhere else.",
  deleted: "It was deleted, and its text is erased.",
};

function suggestionLine({ suggestion: { id, status, argument }, node_id, decided_by, reason }, edited) {
  const href = node_id ? pageUrl("/map", { node: node_id }) : status === "pending" && pageUrl("/points", { suggestion: id });
  return h("li.small", h(href ? "a" : "span", { href }, status === "pending" ? "In the queue" : fate(status, decided_by)),
    reason && ` (${reason})`, edited && status !== "withdrawn" && [" ", tag("edited since", "warn")], argument.text && h("span.quiet", ` · ${shorten(argument.text, 120)}`));
}

/** With nothing selected, a text area lets the keyboard select too. */
function placeButton(post, text) {
  async function place({ start, end }) {
    const item = await send(mapRoute + path`/posts/${post.id}/selections`, { start, end });
    location.assign(pageUrl("/points", { suggestion: item.entry.suggestion.id }));
  }
  function choose() {
    const box = h("textarea", { rows: 8 }, post.text);
    ask("Place a passage", field("Select or keep only the words to place", box), "Place", () => {
      const words = (box.value.slice(box.selectionStart, box.selectionEnd) || box.value).trim();
      const at = post.text.replace(/\r\n?/g, "\n").indexOf(words);
      if (!words || at < 0) throw new Error("These words are not in the post. You can reword them in the queue.");
      // A text area reads CRLF as one character and an emoji as two, where the post has the reverse.
      const offset = (units) => [...post.text.match(/\r\n|./gs).slice(0, units).join("")].length;
      return place({ start: offset(at), end: offset(at + words.length) });
    });
  }
  return h("button.small", {
    onmousedown: (event) => event.preventDefault(), // Keeps the selection.
    onclick: reporting(() => (selectedSpan(text) ? place(selectedSpan(text)) : choose())),
  }, "Place a passage");
}

function postCard({ post, outcome, reason, left_out, received_at, suggestions, read_in }) {
  const characters = [...post.text];
  const bare = (words) => words.replace(/\s/g, "");
  // A decided passage that an edit took out keeps its old offsets.
  const stands = ({ argument: { passage } }) => bare(characters.slice(passage.start, passage.end).join("")) === bare(passage.text);
  // A deleted post's withdrawn suggestions have no words, and would all read alike.
  const listed = suggestions.filter(({ suggestion }) => !post.deleted || suggestion.status !== "withdrawn");
  const spans = suggestions.map(({ suggestion }) => suggestion)
    .filter((each) => each.status !== "withdrawn" && stands(each)).map(({ argument }) => ({ ...argument.passage, kind: "passage" }));
  const text = h("div.post-text", { tabindex: 0, lang: read_in }, markedText(post.text, spans));
  const why = reason || WHY[outcome] || (left_out > 0 && `A cap left out ${count(left_out, "argument")}.`);
  return h("article.card.stack.post-card",
    h("div.row", tag(OUTCOMES[outcome], TONES[outcome]), h("strong", post.author ?? (outcome === "deleted" ? `Post ${shorten(post.id, 80)}` : "Unknown author")),
      h("span.quiet", when(post.created_at ?? received_at)), h("span.grow"), outsideLink(post.url, "Source ↗"),
      may("moderate") && post.text && placeButton(post, text)),
    post.text && text,
    why && h("p.quiet.small", why),
    listed.length > 0 && h("ul", listed.map((entry) => suggestionLine(entry, post.text && !stands(entry.suggestion)))));
}

async function onePost(main, id) {
  const all = h("a", { href: pageUrl("/posts") }, "All posts");
  fill(main, h("div.page.narrow.one-post", heading("A post", all), postCard(await get(mapRoute + path`/posts/${id}`))));
}

export default async function (main) {
  if (asked("post")) return onePost(main, asked("post"));
  const filters = { outcome: asked("outcome"), words: asked("words"), author: asked("author") };
  const filter = (name) => reporting((value) => {
    filters[name] = value;
    remember(filters);
    return list.reload();
  });
  const outcomes = choice({ "aria-label": "Outcome", onchange: ({ target }) => filter("outcome")(target.value) },
    { "": "Every outcome", ...OUTCOMES }, filters.outcome);
  const cards = h("div.stack");
  const list = pagedList({
    frame: cards,
    body: cards,
    async load(cursor) {
      const page = await get(`${mapRoute}/posts`, { ...filters, cursor });
      for (const option of [...outcomes.options].slice(1)) {
        option.textContent = `${OUTCOMES[option.value]} (${number(page.outcome_counts[option.value] ?? 0)})`;
      }
      return { rows: page.posts.map(postCard), next: page.next_cursor };
    },
    nothing: () => Object.values(filters).some(Boolean)
      ? empty("Nothing matches", "Try fewer words, or another outcome.")
      : empty("No posts yet", "Send a file under ", h("a", { href: pageUrl("/files") }, "Import and export"), ", or with ",
        h("code", "argraft ingest"), "."),
  });
  await list.reload();
  fill(main, h("div.page.narrow", heading("Posts"),
    may("moderate") && h("p.quiet", "Did the miner miss an argument? Select its words, then choose “Place a passage”."),
    h("div.row", searchBox("Search", filters.words, filter("words")), searchBox("Author", filters.author, filter("author")), outcomes),
    list.element));
}
