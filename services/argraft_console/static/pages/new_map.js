import { post, withQuery } from "../open/api.js";
import { fill, h } from "../parts/dom.js";
import { field, form, radios } from "../parts/forms.js";
import { heading } from "../parts/widgets.js";

const KINDS = { sides: "For or against something", open: "With their own ideas, as the question is open" };
const MOST_ID_WORDS = 6;

const idOf = (question) => (question.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []).slice(0, MOST_ID_WORDS).join("-").slice(0, 60);

export default function (main) {
  const id = h("input", { name: "id", required: true, maxlength: 255, autocomplete: "off" });
  let suggested = "";
  const question = h("textarea", { name: "question", required: true, rows: 2, oninput() {
    if (id.value === suggested) id.value = idOf(question.value);
    suggested = idOf(question.value);
  } });
  const asking = form([
    field("The question", question, "Such as “Should the high street be closed to cars?” or “What should change in our town?”"),
    radios("How do people answer it?", "kind", KINDS),
    field("Map id", id, "It names the map in addresses and commands."),
  ], h("button.primary", "Create the map"), async ({ kind, ...values }) => {
    const made = await post("/maps", { id: values.id.trim(), question: values.question, open: kind === "open" });
    location.assign(withQuery("/draft", { map: made.id }));
  });
  fill(main, h("div.page.narrow", heading("New map"),
    h("p", "Start with your question. Next you add the comments, and Argraft drafts a map of what they say."),
    h("section.card", asking),
    h("p.quiet", "If you have a map already, ", h("a", { href: "/files" }, "import its file"), ".")));
  question.focus();
}
