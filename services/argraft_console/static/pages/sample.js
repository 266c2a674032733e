import { nodesById } from "../counts/figures.js";
import { get, post as send } from "../open/api.js";
import { isOpenMap, mapRoute, pageUrl } from "../parts/context.js";
import { fill, h } from "../parts/dom.js";
import { count } from "../parts/format.js";
import { ask, field, radios } from "../parts/forms.js";
import { keyboard } from "../parts/keys.js";
import { follow, throttled } from "../parts/live.js";
import { postOnce } from "../parts/resend.js";
import { toast } from "../parts/toast.js";
import { UndoStack } from "../parts/undo.js";
import { empty, heading } from "../parts/widgets.js";
import { commentView, KEYS } from "../sample/comment_view.js";
import { progressView } from "../sample/progress_view.js";

const RECOUNT_MS = 1500;

/** Each node before those under it. */
function inReadingOrder(nodes) {
  const under = Map.groupBy(nodes, ({ node, path }) => (path.length > 1 ? node.parent_id : null));
  const walk = (id) => (under.get(id) ?? []).flatMap((each) => [each, ...walk(each.node.id)]);
  return walk(null);
}

export default async function (main) {
  const history = new UndoStack("sample");
  const [body, progress] = [h("div.stack"), h("aside.card.stack", { "aria-label": "How far the sample is" })];
  const skipped = [];
  let [ticks, placed, busy, nodesChanged] = [new Set(), new Map(), false, true];
  let sample;
  let post;
  let view;

  /** Keys do nothing while it runs, or they would land on a comment that nobody has seen. */
  const alone = (action) => async (...given) => {
    busy = true;
    try {
      await action(...given);
    } finally {
      busy = false;
      keys.render();
    }
  };

  /** `kept` has the ticks to put back, if its comment comes up. */
  async function next(kept) {
    sample = await send(`${mapRoute}/sample/hold`, { skipped });
    if (nodesChanged || sample.nodes.length !== placed.size || !sample.nodes.every((id) => placed.has(id))) {
      nodesChanged = false;
      const found = await nodesById(sample.nodes);
      placed = new Map(inReadingOrder(sample.nodes.map((id) => found.get(id)).filter(Boolean)).map((each) => [each.node.id, each]));
    }
    [post] = placed.size ? sample.posts : [];
    const ticked = post && kept?.post_id === post.post_id ? kept.node_ids : post?.confirmed;
    ticks = new Set(ticked?.filter((id) => placed.has(id)));
    view = post && commentView(post, placed, ticks, keys.render);
    fill(body, view?.element ?? nothingToRead());
    main.scrollTop = 0;
  }

  function nothingToRead() {
    if (!placed.size) return empty("The map has no point to count yet", h("a", { href: pageUrl("/draft") }, "Make a first draft"), ", and then read a sample.");
    if (!sample.left) return empty("Every comment is read", h("a", { href: pageUrl("/report") }, "See the report"));
    const again = alone(() => {
      skipped.length = 0;
      return next();
    });
    return empty(`${count(sample.left, "comment")} left`, "You skipped them, or another moderator has them in hand. ", h("button", { onclick: again }, "Look again"));
  }

  const save = alone(async (fields) => {
    const note = { post_id: post.post_id, node_ids: [...ticks] };
    const reading = { ...note, edition: post.edition, ...fields };
    try {
      history.push(await postOnce(`${mapRoute}/sample`, { readings: [reading], nodes: [...placed.keys()] }, note), note);
    } catch (failure) {
      // The post or a node has changed, or somebody else has read it.
      if (![404, 409].includes(failure.status)) throw failure;
      toast(`Not saved: ${failure.message}`, { failure: true });
      return next(note);
    }
    recount();
    await next();
  });

  function addPoint() {
    const [{ node, path }] = placed.values();
    const groups = [...placed.values()].map((each) => each.node).filter((each) => !each.relation);
    const parents = [(isOpenMap || !groups.length) && { id: (path[0] ?? node).id, text: isOpenMap ? "No theme" : "The thesis" }, ...groups].filter(Boolean);
    ask("A point that the map lacks", [
      field("The point, in one sentence", h("textarea", { name: "text", required: true, rows: 2 }), "Its share will rest on the comments that are read from now on."),
      parents.length > 1 && field("Under", h("select", { name: "parent_id" }, parents.map(({ id, text }) => h("option", { value: id }, text)))),
      !isOpenMap && radios("Its side", "relation", { pro: "Pro", con: "Con" }),
    ], "Add it and save", (values) => save({ new_points: [{ parent_id: parents[0].id, ...values }] }));
  }

  const takeBack = alone(async () => {
    const note = await history.undo();
    recount();
    await next(note);
    toast("Undone.");
  });

  const skip = alone(() => {
    skipped.push(post.post_id);
    return next();
  });

  const [shown, ticked, unticked] = [() => post, () => post && ticks.size, () => post && !ticks.size];
  const keys = keyboard([
    { keys: KEYS, help: "Tick or untick a point", when: shown, decides: true, run: (key) => view.toggleAt(key) },
    { keys: ["/"], help: "Find any other point", when: shown, asks: true, run: () => view.search.focus() },
    { keys: ["Enter"], help: "Save, and go to the next comment", label: "Save", primary: ticked, when: ticked, decides: true, run: () => save() },
    { keys: ["n"], help: "It makes a point, but none of these", label: "None of these", when: unticked, decides: true, run: () => save() },
    { keys: ["a"], help: "Add its point to the map", label: "New point", when: shown, decides: true, asks: true, run: addPoint },
    { keys: ["x"], help: "It makes no point at all", label: "No point", when: unticked, decides: true, run: () => save({ no_point: true }) },
    { keys: ["s"], help: "Leave it to somebody else. Until it is read, it widens the intervals", label: "Skip", when: shown, decides: true, run: skip },
    { keys: ["u"], help: "Undo your last reading", label: "Undo", when: () => history.canUndo, decides: true, run: takeBack },
  ], () => busy);

  const showCounts = async () => fill(progress, progressView(await get(`${mapRoute}/counts`), placed));
  const recount = throttled(RECOUNT_MS, showCounts);
  await next();
  await showCounts();
  keys.render();
  const light = follow(sample.revision, ({ kind }) => {
    nodesChanged ||= kind.startsWith("node_") || kind === "undone";
    if (/^(sample|node|post)_/.test(kind)) recount();
  });
  fill(main, h("div.page.sample", heading("Sample", light),
    h("p.quiet", "Tick every point that this comment makes. Comments come in a random order, so read each as it comes."),
    h("div.halves", h("div.stack", body, h("div.row.actions", keys.buttons)), progress)));
}
