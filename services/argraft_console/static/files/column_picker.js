// Shows which column of a file became which field, over its first rows, and lets a person choose others.
import { fill, h } from "../parts/dom.js";
import { shorten } from "../parts/format.js";
import { field } from "../parts/forms.js";
import { cells, table, tag } from "../parts/widgets.js";

/**
 * `labels` has the words for each field that can be picked. Gives its `element`, `show(answer)` for a preview's
 * or a refusal's { columns, first_rows, fields }, and `query()`, the `column` parameters of what was picked.
 */
export function columnPicker(labels, onChange) {
  const picked = new Map();
  const rows = h("div");
  const boxes = Object.entries(labels).map(([name, label]) => {
    const box = h("select", {
      onchange() {
        // A column holds one field.
        for (const [other, column] of picked) if (column && column === box.value) picked.delete(other);
        picked.set(name, box.value);
        onChange();
      },
    });
    return { name, label, box };
  });
  const element = h("div.stack", { hidden: true },
    h("fieldset.column-picker", h("legend", "Which column holds what"), boxes.map(({ label, box }) => field(label, box))),
    rows);

  function show({ columns = [], first_rows: firstRows = [], fields = {} }) {
    element.hidden = !columns.length;
    for (const { name, box } of boxes) {
      const none = h("option", { value: "" }, name === "text" ? "Choose a column" : "None");
      fill(box, none, columns.map((column) => h("option", { value: column }, shorten(column, 80))));
      box.value = picked.get(name) ?? fields[name] ?? "";
    }
    // The columns in use come first, as an export may have dozens.
    const shown = columns.map((column, place) => ({ column, place, used: boxes.find(({ box }) => box.value === column) }))
      .sort((one, other) => Boolean(other.used) - Boolean(one.used));
    fill(rows, table("The file's first rows",
      shown.map(({ column, used }) => [shorten(column, 60), used && [" ", tag(used.label)]]),
      h("tbody", firstRows.map((row) => cells(...shown.map(({ place }) => shorten(row[place], 100))))), "figures.first-rows"));
  }

  function lock(name, isLocked) {
    boxes.find((each) => each.name === name).box.disabled = isLocked;
  }

  return { element, show, lock, query: () => [...picked].map(([name, column]) => `${name}=${column}`) };
}
