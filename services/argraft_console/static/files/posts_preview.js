// A file of posts on its way to a map: how it is read, what is public, and what it does to stored posts.
import { path } from "../open/api.js";
import { h } from "../parts/dom.js";
import { count, quoted, when } from "../parts/format.js";
import { field, radios } from "../parts/forms.js";
import { cells, table } from "../parts/widgets.js";
import { filePreview, found, notices } from "./preview.js";
import { surveyPicker } from "./survey_picker.js";
import { upload } from "./transfer.js";

const FIELDS = {
  text: "Text", id: "Id", author: "Author", created_at: "Written", updated_at: "Edited",
  reply_to: "Reply to", thread_id: "Thread", url: "Link", deleted: "Deleted",
  agrees: "Agrees", disagrees: "Disagrees", likes: "Likes",
};

const ASKED = ["public", "side", "questions", "closed_question"];
const SIDES = { pro: "For", con: "Against" };

const about = ({ author, created_at, stance, attributes }) =>
  [author, when(created_at), SIDES[stance], ...Object.values(attributes)].filter(Boolean).join(" · ");

/** What sending would do to stored posts, as sentences. */
export const consequences = ({ changes, lacking }) => [
  changes.replaced > 0 && `It replaces ${count(changes.replaced, "stored post")}.`,
  changes.restated > 0 && `It changes or removes the side or the attributes of ${count(changes.restated, "stored post")}.`,
  changes.erased + lacking > 0 && `It erases ${count(changes.erased + lacking, "stored post")}, which can't be undone.`,
  changes.doubtful > 0 && `${count(changes.doubtful, "post")} in it may be no edits, but other posts under the same ids.`,
  changes.past_retention > 0 && `${count(changes.past_retention, "post")} in it would lose the text within minutes, as older than this map keeps posts.`,
].filter(Boolean);

/** `mapId()` names the map. Gives its `element`, for a form, `refresh()` as filePreview does, and `send(confirmed)`. */
export function postsPreview(file, mapId) {
  const states = [];
  const questions = h("div.stack");
  const source = h("input", { maxlength: 64, autocomplete: "off" });
  const complete = h("input", { type: "checkbox" });
  const survey = surveyPicker(() => preview.refresh());

  const post = (query) => upload("POST", path`/maps/${mapId()}/uploads`, file, {
    ...query,
    ...survey.query(query.column),
    source: source.value.trim(),
    complete: complete.checked,
    public: states.filter(({ answer }) => answer).map(({ column, value, answer }) => `${column}=${answer === "yes" ? value : ""}`),
  });

  async function read(query) {
    const outcome = post(query);
    const proposed = survey.show(await outcome.catch((failure) => failure.answer ?? {}));
    preview.lock("text", survey.hasQuestions());
    return proposed ? read(query) : outcome;
  }

  function askAbout(state) {
    if (states.some(({ column, value }) => column === state.column && value === state.value)) return;
    const legend = `${quoted(state.column)} is ${quoted(state.value)} in ${count(state.rows, "row")}. Are they public?`;
    const question = radios(legend, `state-${states.push(state)}`, { yes: "Public", no: "Leave out" });
    question.addEventListener("change", ({ target }) => {
      state.answer = target.value;
      preview.refresh();
    });
    questions.append(question);
  }

  function keepApart() {
    source.value = file.name.replace(/\.\w+$/, "").replace(/[^\p{L}\p{N}]+/gu, " ").trim().slice(0, 64);
    source.focus();
    preview.refresh();
  }

  function render(answer) {
    answer.unclear.forEach(askAbout);
    const rows = answer.samples.map((sample) => cells(h("p.prose", sample.text || "No text"), about(sample)));
    const warnings = consequences(answer);
    return [
      h("p", h("strong", `${answer.summary}.`)),
      notices(answer.note_parts.filter(({ code }) => !ASKED.includes(code))),
      answer.changes.ignored > 0 &&
        h("p.notice", `Left out, as the map has a later version or a deletion under the same id: ${count(answer.changes.ignored, "post")}.`),
      warnings.length > 0 && h("div.notice.stack", h("p", warnings.join(" ")),
        warnings.length > Math.sign(answer.changes.past_retention) && h("div.row", h("button", { type: "button", onclick: keepApart }, "Keep it apart as a source of its own"))),
      rows.length > 0 && table("The first posts", ["Text", "Who and when"], h("tbody", rows)),
    ];
  }

  const preview = filePreview({
    labels: FIELDS,
    formats: { csv: "A table", json: "JSON" },
    settings: field("Dates such as 01/02/2026", found("date_order", { dmy: "Day first", mdy: "Month first" })),
    read,
    more: survey.element,
    render,
  });
  const origin = h("div.stack", { onchange: preview.refresh },
    field("Source", source, "Optional. A name keeps this file's ids apart from other files'. Use it again for a newer export."),
    h("label.row", complete, "The file is complete: delete its source's stored posts that it lacks"));
  return {
    element: h("div.stack", preview.element, questions, origin),
    refresh: preview.refresh,
    send: (confirmed) => post({ ...preview.query(), replace: confirmed, past_retention: confirmed }),
  };
}
