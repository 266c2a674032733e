import { asked, may, remember } from "../parts/context.js";
import { desk } from "../parts/desk.js";
import { fill, h } from "../parts/dom.js";
import { keyboard } from "../parts/keys.js";
import { follow, throttled } from "../parts/live.js";
import { explain, reporting } from "../parts/toast.js";
import { empty } from "../parts/widgets.js";
import { commandsOf } from "../queue/commands.js";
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
  const toolbar = toolbarOf(review, (key) => keys.press(key));
  const keys = keyboard(commandsOf(review, toolbar), () => review.busy);
  const list = listView(review);

  const notice = h("p.notice", { role: "alert" });
  const [post, places, blank] = [h("div.stack"), h("div.stack"), h("div")];
  const light = h("span.grow");
  const { item, openAtTop } = desk(main, {
    title: "Suggestions", itemLabel: "The suggestion", toolbar: toolbar.element, list: list.element, buttons: keys.buttons,
    head: [light, toolbar.fresh, may("moderate") && toolbar.selectAll], content: [notice, post, places, blank],
  });

  let shownItem;
  function render() {
    const { row, failure } = review;
    toolbar.render();
    list.render();
    keys.render();
    item.ariaBusy = String(review.busy);
    // The last item stays while the next one loads, which is calmer than a flash of nothing.
    if (row && !review.item && !failure) return;
    const moved = item.dataset.id !== (row?.id ?? "");
    item.dataset.id = row?.id ?? "";
    if (shownItem !== review.item) showPost((shownItem = review.item));
    const words = row?.fate ? `${row.fate}.` : row?.changes.length ? `Look again. ${row.changes.join(" ")}` : "";
    const news = words && notice.textContent !== words;
    if (notice.textContent !== words) notice.textContent = words;
    const focused = document.activeElement.matches(":focus-visible") && document.activeElement.dataset.key;
    fill(places, review.item && placesView(row, review.item, keys.press));
    fill(blank, failure ? notLoaded(failure) : !row && nothing(queue));
    if (focused) places.querySelector(`[data-key="${focused}"]`)?.focus({ preventScroll: true });
    if (moved || news) openAtTop();
  }

  const tryAgain = reporting(() => (review.row ? review.showAgain() : review.reload()));
  const notLoaded = (failure) => h("div.empty", { role: "alert" },
    h("h2", "The next suggestion didn't load"), h("p.quiet", explain(failure)), h("button", { onclick: tryAgain }, "Try again"));

  function afterSplit() {
    review.row.forget();
    return review.reload(review.row.id);
  }

  function showPost(shown) {
    fill(post, shown && [postView(shown), voicesView(shown, afterSplit)]);
    const [text, mark] = [post.querySelector(".post-text"), post.querySelector("mark.claim")];
    if (mark) text.scrollTop = mark.offsetTop - Math.max(0, text.clientHeight - mark.offsetHeight) / 2;
  }

  const recount = throttled(RECOUNT_MS, async () => {
    await queue.recount();
    // An empty list has nothing to jump.
    if (!review.row && queue.fresh) await review.reload();
    toolbar.render();
  });

  const linked = asked("suggestion");
  await review.reload(linked || review.lastShown.read(), { onlyIfOpen: !linked });
  remember(queue.filters);
  light.append(follow(queue.revision, (event) => {
    review.hear(event);
    if (queue.rows.some(({ id }) => id === event.suggestion_id)) render();
    recount();
  }, () => review.failure && tryAgain()));
}

function nothing({ filters: { lane, ...others } }) {
  if (Object.values(others).some(Boolean)) return empty("Nothing matches", "Try fewer words, or another lane.");
  return empty(lane ? "This lane is clear" : "The queue is clear", "Suggestions appear here as posts come in.");
}
