// Which of a survey's columns are its open questions, its closed one, and kept for breakdowns.
import { fill, h } from "../parts/dom.js";
import { count, quoted, shorten } from "../parts/format.js";
import { field, radios } from "../parts/forms.js";

const SIDES = { pro: "For", con: "Against", neither: "Neither" };

/**
 * `show(answer)` takes a preview or a refusal. It ticks what the first one proposes, and then says so,
 * as the file must be read again. `query(columns)` adds to the `column` parameters of the other picker.
 */
export function surveyPicker(onChange) {
  const questions = new Set();
  const attributes = new Set();
  const sides = new Map();
  let stance;
  let shownColumns;
  const choices = h("div.stack");
  const unclear = h("div.stack");
  const element = h("div.stack", choices, unclear);

  const ticks = (names, ticked) => names.map((name) => h("label.row", h("input", {
    type: "checkbox",
    checked: ticked.has(name),
    onchange({ target }) {
      ticked[target.checked ? "add" : "delete"](name);
      onChange();
    },
  }), h("span.grow", shorten(name, 160))));

  function closedQuestion(columns, chosen) {
    const box = h("select", {
      onchange() {
        stance = box.value;
        sides.clear();
        fill(unclear);
        onChange();
      },
    }, h("option", { value: "" }, "None"), columns.map((column) => h("option", { value: column }, shorten(column, 80))));
    box.value = chosen ?? "";
    return field("Closed question", box, "Its answers give the headcount. A yes, or agreeing, counts as for the map's question.");
  }

  function askAbout({ column, value, rows }) {
    if (sides.has(value)) return;
    sides.set(value, null);
    const question = radios(`${quoted(column)} is ${quoted(value)} in ${count(rows, "row")}. Which side is that?`, `side-${sides.size}`, SIDES);
    question.addEventListener("change", ({ target }) => {
      sides.set(value, target.value);
      onChange();
    });
    unclear.append(question);
  }

  function adopt({ columns, fields = {}, proposal }) {
    questions.clear();
    attributes.clear();
    const prose = columns.filter((name) => proposal.prose.includes(name) || name === fields.text);
    if (proposal.questions.some((name) => name !== fields.text)) {
      for (const name of prose) if (name === fields.text || proposal.questions.includes(name)) questions.add(name);
    }
    for (const name of proposal.attributes) attributes.add(name);
    stance = fields.stance ? undefined : (proposal.stance ?? undefined);
    const others = columns.filter((name) => !prose.includes(name) && !attributes.has(name));
    fill(choices,
      (prose.length > 1 || questions.size > 0) && h("fieldset.stack", h("legend", "Open questions"),
        h("p.quiet.small", "With several, each gets a map of its own, and this map's report covers them all."), ticks(prose, questions)),
      others.length > 0 && closedQuestion(columns, stance ?? fields.stance),
      others.length + attributes.size > 0 && h("fieldset.stack", h("legend", "Keep for breakdowns"),
        h("p.quiet.small", "What is ticked is stored with each answer. Columns that you don't choose are not kept."),
        ticks([...attributes], attributes),
        others.length > 0 && h("details", h("summary", "Other columns"), h("div.stack", ticks(others, attributes)))));
    return questions.size + attributes.size > 0 || stance !== undefined;
  }

  function show(answer) {
    for (const each of answer.unclear_sides ?? []) askAbout(each);
    const columns = JSON.stringify(answer.columns);
    if (!answer.columns?.length || !answer.proposal || columns === shownColumns) return false;
    shownColumns = columns;
    return adopt(answer);
  }

  function query(columns) {
    const inOrder = JSON.parse(shownColumns ?? "[]").filter((name) => questions.has(name));
    return {
      column: [
        ...columns.filter((pair) => !(questions.size && pair.startsWith("text="))),
        ...inOrder.map((name) => `text=${name}`),
        ...(stance === undefined ? [] : [`stance=${stance}`]),
      ],
      attribute: [...attributes],
      side: [...sides].filter(([, side]) => side).map(([value, side]) => `${value}=${side}`),
    };
  }

  return { element, show, query, hasQuestions: () => questions.size > 0 };
}
