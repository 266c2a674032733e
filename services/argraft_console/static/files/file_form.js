import { fill, h } from "../parts/dom.js";
import { ask, field, form } from "../parts/forms.js";

/** A form that previews a file as soon as it is chosen, and asks before `send` replaces or removes anything. */
export function fileForm({ label = "File", hint, target, verb, open, warn, send, onFile }) {
  let preview;
  const place = h("div");
  const file = h("input", { type: "file", required: true, onchange() {
    const [chosen] = file.files;
    if (chosen) onFile?.(chosen);
    preview = chosen && open(chosen);
    fill(place, preview?.element);
    preview?.refresh();
  } });
  target?.addEventListener("change", () => preview?.refresh());
  const finish = async (confirmed) => {
    await send(preview, confirmed);
    file.value = "";
    preview = null;
    fill(place);
  };
  // Enter in a box only settles what was typed, as the preview of it hasn't been seen yet.
  place.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || !event.target.matches("input")) return;
    event.preventDefault();
    event.stopPropagation();
    preview.refresh();
  });
  return form([field(label, file, hint), target, place], h("button.primary", verb), async () => {
    const answer = await preview.refresh();
    if (!answer) return place.scrollIntoView();
    const warnings = warn(answer);
    if (!warnings.length) return finish(false);
    ask(`${verb} this file?`, warnings.map((warning) => h("p", warning)), verb, () => finish(true), { danger: true });
  });
}
