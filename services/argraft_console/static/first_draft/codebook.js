// An open question's codebook: the themes that every answer is matched to.
import { figuresLine, readingNote } from "../counts/figures.js";
import { apiUrl, failureOf, get } from "../open/api.js";
import { mapRoute } from "../parts/context.js";
import { fill, h } from "../parts/dom.js";
import { count } from "../parts/format.js";
import { field, form } from "../parts/forms.js";
import { postOnce } from "../parts/resend.js";
import { reporting, toast } from "../parts/toast.js";
import { undoButton } from "../parts/undo.js";

const ROUTE = `${mapRoute}/codebook`;

async function themesIn(body, name) {
  const headers = { "Content-Type": "application/octet-stream", "X-CSRF-Token": document.body.dataset.csrf ?? "" };
  const response = await fetch(apiUrl(`${ROUTE}/preview`, { name }), { method: "POST", headers, body });
  if (!response.ok) throw await failureOf(response);
  return (await response.json()).themes;
}

/** `onChange` hears that the map has other themes. */
export function codebookCard(onChange) {
  const listed = h("div.stack");
  // Enter starts the next theme, and doesn't send the form.
  const box = h("textarea", { rows: 5, required: true, onkeydown: (event) => event.stopPropagation() });
  const file = h("input", { type: "file", onchange: reporting(async () => {
    const [chosen] = file.files;
    if (chosen) box.value = [box.value.trim(), ...(await themesIn(chosen, chosen.name))].filter(Boolean).join("\n");
  }) });

  async function show() {
    const [{ themes, unread }, counts] = await Promise.all([get(ROUTE), get(`${mapRoute}/counts`)]);
    const reading = { ...counts.second_reading, read: counts.second_reading.state === "off" ? 0 : counts.second_reading.read };
    fill(listed, themes.length > 0 && [
      h("ul.stack.codes", themes.map(({ node_id, text, figures }) =>
        h("li", h("strong", text), h("p.quiet", figuresLine(figures, counts.sample.of, text, { node_id, with_children: true }))))),
      unread > 0 && h("p.notice", reading.state === "off" ? readingNote({ second_reading: reading })
        : `The second reading has ${count(unread, "passage")} left to hold against these themes, so matched counts are not complete.`)]);
  }

  const changed = () => Promise.all([show(), onChange()]);
  const card = h("details.card.drop", { ontoggle: reporting(() => card.open && show()) }, h("summary", "Codebook"), h("div.stack",
    h("p", "If you have your own themes, give them here. Every answer is matched to each of them, and may have several."),
    listed,
    form([field("Themes, one on each line", box, "A name, such as “Parking”, or a sentence that says what the theme holds."),
      field("Or take them from a file", file, "Text, CSV or Excel.")], h("button", "Add to the codebook"), async () => {
      const action = await postOnce(ROUTE, { themes: await themesIn(box.value, "") });
      [box.value, file.value] = ["", ""];
      toast("The themes are in the codebook.", { buttons: action.action_id ? [undoButton(action, changed)] : [] });
      await changed();
    })));
  return card;
}
