// The other suggestions that make an item's point, and are decided with it.
import { path, post } from "../open/api.js";
import { mapRoute, may } from "../parts/context.js";
import { h, outsideLink } from "../parts/dom.js";
import { count } from "../parts/format.js";
import { reporting, toast } from "../parts/toast.js";
import { tag } from "../parts/widgets.js";
import { wordingOf } from "../parts/words.js";

export const entryTags = ({ voices, check }) =>
  [voices > 1 && tag(count(voices, "voice"), "accent"), check && tag("spot check", "warn")];

export function voicesView({ entry, others }, afterwards) {
  const split = (label, suggestion_ids) => may("moderate") && h("button.plain.small", {
    onclick: reporting(async () => {
      await post(mapRoute + path`/suggestions/${entry.suggestion.id}/split`, { suggestion_ids });
      toast("Split. Each has its own place in the queue.");
      await afterwards();
    }),
  }, label);
  return others.length > 0 && h("details.field.voices",
    h("summary", `The same point in ${count(others.length, "other post")}, decided with this one`),
    h("ul", others.map(({ suggestion, author, url }) => h("li.row",
      h("span.grow", h("strong", author ?? "Unknown author"), " ", wordingOf(suggestion)),
      outsideLink(url, "Source ↗"), split("Split off", [suggestion.id])))),
    others.length > 1 && split("Split them all", []));
}
