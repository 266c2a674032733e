import { asked } from "../parts/context.js";
import { fill, h } from "../parts/dom.js";
import { follow, throttled } from "../parts/live.js";
import { empty } from "../parts/widgets.js";
import { buttons, commandsOf, listen } from "../queue/commands.js";
import { placesView, postView } from "../queue/item_view.js";
import { listView } from "../queue/list_view.js";
import { Queue } from "../queue/queue.js";
import { Review } from "../queue/review.js";
import { toolbarOf } from "../queue/toolbar.js";
import { voicesView } from "../queue/voices.js";

const RECOUNT_MS = 1000;

export default async function (main) {
  const queue = new Queue(Object.fromEntries(["lane", "words", "author", "stance"].map((name) => [name, asked(name)])));
  const review = new Review(queue, render);
  const toolbar = toolbarOf(review, (key) => press(key));
  const commands = commandsOf(review, toolbar);
  const press = listen(commands, review);
  const list = listView(review);

  const notice = h("p.notice", { role: "alert" });
  const [post, places, blank, actions] = [h("div.stack"), h("div.stack"), h("div"), h("div.actions.row")];
  const item = h("section.item", { "aria-label": "The suggestion" }, h("div.stack", notice, post, places, blank), actions);
  const listHead = h("div.list-head.row", toolbar.fresh);
  fill(main, h("div.queue", h("h1.unseen", "Queue"), toolbar.element, listHead, item, list.element));

  let shownItem;
  function render() {
    const { row } = review;
    toolbar.render();
    list.render();
    item.ariaBusy = String(review.busy);
    // The last item stays while the next one loads, which is calmer than a flash of nothing.
    if (row && !review.item) return;
    item.dataset.id = row?.id ?? "";
    if (shownItem !== review.item) showPost((shownItem = review.item));
    const words = row?.fate ? `${row.fate}.` : row?.notice ? `Look again: ${row.notice}` : "";
    if (notice.textContent !== words) notice.textContent = words;
    const focused = document.activeElement.matches(":focus-visible") && document.activeElement.dataset.key;
    fill(places, row && row.suggestion.candidates.length > 0 && placesView(row, review.item, press));
    fill(actions, queue.checked.length > 0 && h("strong", `${queue.checked.length} selected`), buttons(commands, press));
    fill(blank, !row && nothing(queue));
    if (focused) item.querySelector(`[data-key="${focused}"]`)?.focus();
  }

  function showAgain() {
    review.row.forget();
    return review.reload(review.row.id);
  }

  function showPost(shown) {
    fill(post, shown && [postView(shown), voicesView(shown, showAgain)]);
    const [text, mark] = [post.querySelector(".post-text"), post.querySelector("mark.claim")];
    if (mark) text.scrollTop = mark.offsetTop - (text.clientHeight - mark.offsetHeight) / 2;
  }

  const recount = throttled(RECOUNT_MS, async () => {
    await queue.recount();
    // An empty list has nothing to jump.
    if (!review.row && queue.waiting.size) await review.reload();
    toolbar.render();
  });

  await review.reload(asked("suggestion"));
  listHead.prepend(follow(queue.revision, (event) => {
    if (queue.hear(event)) render();
    else toolbar.render();
    recount();
  }));
}

function nothing({ filters: { lane, ...others } }) {
  if (Object.values(others).some(Boolean)) return empty("Nothing matches", "Try fewer words, or another lane.");
  return empty(lane ? "This lane is clear" : "The queue is clear", "Suggestions appear here as posts come in.");
}
