import { get } from "../open/api.js";
import { mapRoute, may, pageUrl } from "../parts/context.js";
import { desk } from "../parts/desk.js";
import { fill, h } from "../parts/dom.js";
import { count, number } from "../parts/format.js";
import { keyboard, releasing } from "../parts/keys.js";
import { follow, throttled } from "../parts/live.js";
import { readWordingStatus, troubleText } from "../parts/machine_wording.js";
import { explain, reporting } from "../parts/toast.js";
import { empty } from "../parts/widgets.js";
import { commandsOf } from "../points/commands.js";
import { listView } from "../points/list_view.js";
import { pointView } from "../points/point_view.js";
import { Points } from "../points/points.js";
import { Sitting } from "../points/sitting.js";

const UPDATE_MS = 1500;
const WORDINGS_MS = 10000;

export default async function (main) {
  const { open, nodes } = await get(`${mapRoute}/settings`);
  const points = new Points();
  const sitting = new Sitting(points, render, { hasSides: !open });
  const view = pointView(sitting, (key) => keys.press(key));
  const keys = keyboard(commandsOf(sitting, view), () => sitting.busy);
  const list = listView(sitting);

  const pressing = (key) => releasing(() => keys.press(key));
  const [totals, light, blank] = [h("p.totals"), h("span.grow"), h("div")];
  const notice = h("p.notice", { role: "alert" });
  const trouble = h("p.notice.small", { role: "status" });
  const fresh = h("button.fresh", { hidden: true, onclick: pressing(".") }, h("span"), h("kbd", "."));
  const { item, openAtTop } = desk(main, {
    title: "Points", itemLabel: "The point", list: list.element, buttons: keys.buttons, head: [light, fresh],
    toolbar: h("div.toolbar.row", totals,
      nodes === 1 && may("moderate") && h("a.button", { href: pageUrl("/draft") }, "Draft a first map"),
      h("button.plain.help", { onclick: pressing("?") }, "Keys", h("kbd", "?"))),
    content: [notice, view.element, blank, trouble],
  });

  function render() {
    const { row, shown, failure, loading } = sitting;
    fill(totals, totalsOf(points.page));
    fresh.hidden = !points.fresh;
    fresh.firstChild.textContent = `Show ${points.fresh} new`;
    list.render();
    keys.render();
    item.ariaBusy = String(sitting.busy);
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
    fill(blank, failure ? notLoaded(failure) : !shown && (row ? gone(row) : nothing(points.page)));
    if (moved || news) openAtTop();
  }

  const tryAgain = reporting(() => (sitting.row ? sitting.showAgain() : sitting.reload()));
  const notLoaded = (failure) => h("div.empty", { role: "alert" },
    h("h2", "The next point didn't load"), h("p.quiet", explain(failure)), h("button", { onclick: tryAgain }, "Try again"));

  const update = throttled(UPDATE_MS, async () => {
    await points.update();
    // An empty list has nothing to jump.
    if (!sitting.row && !sitting.busy && points.fresh) await sitting.reload();
    render();
  });

  await sitting.reload(sitting.lastShown.read());
  light.append(follow(points.page.revision, (event) => {
    sitting.hear(event);
    update();
  }, () => sitting.failure && tryAgain()));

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

const totalsOf = ({ total, shared, waiting, checks }) => [
  h("span", h("strong", count(total, "point")), " ",
    checks > 0 && h("a.tag.warn", { href: pageUrl("/queue"), title: "Automatic mode asks for a decision on these" }, count(checks, "spot check"))),
  h("span.quiet.small", waiting ? `Gathering ${count(waiting, "suggestion")}…` : `${number(shared)} made by several people`),
];

const gone = ({ changes }) => empty("This point has left the queue",
  changes.join(" ") || "Its voices were decided or withdrawn, or are now in other points.", " Skip to the next.");

const nothing = ({ waiting }) => (waiting
  ? empty("Points are being gathered", "They appear here in a moment.")
  : empty("No points are waiting", "They form as posts come in. What probably restates a node hangs on that node, in the ",
    h("a", { href: pageUrl("/map") }, "map"), "."));
