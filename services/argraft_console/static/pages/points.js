// The queue: filters and the list of points on the left, and one point with its buttons beside them.
import { get } from "../open/api.js";
import { asked, mapRoute, pageUrl, remember } from "../parts/context.js";
import { fill, h } from "../parts/dom.js";
import { keyboard } from "../parts/keys.js";
import { follow, throttled } from "../parts/live.js";
import { readWordingStatus, troubleText } from "../parts/machine_wording.js";
import { explain, reporting } from "../parts/toast.js";
import { empty } from "../parts/widgets.js";
import { commandsOf } from "../points/commands.js";
import { Decisions } from "../points/decisions.js";
import { pointOfSuggestion } from "../points/links.js";
import { listView } from "../points/list_view.js";
import { PointList } from "../points/point_list.js";
import { pointView } from "../points/point_view.js";
import { readingView } from "../points/reading.js";
import { Review } from "../points/review.js";
import { FILTERS, toolbarOf } from "../points/toolbar.js";

const UPDATE_MS = 1500;
const WORDINGS_MS = 10000;

export default async function (main) {
  const { nodes } = await get(`${mapRoute}/settings`);
  const points = new PointList(Object.fromEntries(FILTERS.map((name) => [name, asked(name)])));
  const review = new Review(points, render);
  const press = (key) => keys.press(key);
  const view = pointView(review, press);
  const toolbar = toolbarOf(review, press, { offersDraft: nodes === 1 });
  const reading = readingView(points, () => update());
  toolbar.element.append(reading.progress);
  const list = listView(review, press);
  const keys = keyboard(commandsOf(review, new Decisions(review), view, toolbar), () => review.busy);

  const [notice, trouble, blank] = [h("p.notice", { role: "alert" }), h("p.notice.small", { role: "status" }), h("div")];
  const item = h("section.item", { "aria-label": "The point" },
    h("div.stack", notice, reading.trouble, view.element, blank, trouble), h("div.actions", keys.buttons));
  fill(main, h("div.queue", h("h1.unseen", "Points"), toolbar.element, list.head, item, list.element));

  function render() {
    const { row, shown, failure, loading } = review;
    for (const part of [toolbar, reading, list, keys]) part.render();
    item.ariaBusy = String(review.busy);
    // The last point stays while the next one loads, which is calmer than a flash of nothing.
    view.element.inert = !shown;
    if (loading || row?.done) return;
    const moved = item.dataset.id !== (row?.id ?? "");
    item.dataset.id = row?.id ?? "";
    const words = shown?.changes.length ? `Look again. ${shown.changes.join(" ")}` : "";
    const news = words && notice.textContent !== words;
    if (notice.textContent !== words) notice.textContent = words;
    view.element.hidden = !shown;
    if (shown) view.render(shown);
    fill(blank, failure ? notLoaded(failure) : !shown && (row ? gone(row) : nothing(points)));
    if (!moved && !news) return;
    // A wide page scrolls the item, and a phone the whole page.
    item.scrollTop = 0;
    main.scrollTop += Math.min(0, item.getBoundingClientRect().top - main.getBoundingClientRect().top);
  }

  const tryAgain = reporting(() => (review.row ? review.show(review.row) : review.reload()));
  const notLoaded = (failure) => h("div.empty", { role: "alert" },
    h("h2", "The next point didn't load"), h("p.quiet", explain(failure)), h("button", { onclick: tryAgain }, "Try again"));

  const update = throttled(UPDATE_MS, async () => {
    await points.update();
    // An empty list has nothing to jump.
    if (!review.row && !review.busy && points.fresh) await review.reload();
    render();
  });

  const wanted = [asked("suggestion")].filter(Boolean);
  const linked = wanted.length ? await reporting(pointOfSuggestion)(wanted[0]) : asked("point");
  await review.reload(linked || review.lastShown.read(), { wanted });
  remember(points.filters);
  list.light.append(follow(points.page.revision, (event) => {
    review.hear(event);
    update();
  }, () => review.failure && tryAgain()));

  // No event tells of a machine wording. The point on the screen keeps the one that it was shown with.
  let offered;
  async function watchWordings() {
    const status = await readWordingStatus().catch(() => null);
    if (status && trouble.textContent !== troubleText(status)) trouble.textContent = troubleText(status);
    if (status?.on && status.offered !== offered) update();
    offered = status?.offered;
    if (!status || status.on) setTimeout(watchWordings, WORDINGS_MS);
  }
  watchWordings();
}

const gone = ({ changes, draft: { typed } }) => empty("This point has left the queue",
  changes.join(" ") || "Its voices were decided or withdrawn, or are now in other points.", typed ? ` Your wording was “${typed}”.` : "", " Skip to the next.");

function nothing({ page, isFiltered }) {
  const likely = ["What probably restates a node hangs on that node, in the ", h("a", { href: pageUrl("/map") }, "map"), "."];
  if (isFiltered) return empty("No point matches", "Try fewer words, or ", h("a", { href: pageUrl("/points") }, "no filter"), ". ", likely);
  return page.waiting
    ? empty("Points are being gathered", "They appear here in a moment.")
    : empty("No points are waiting", "They form as posts come in. ", likely);
}
