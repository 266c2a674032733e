import { get, post } from "../open/api.js";
import { sentence } from "../open/messages.js";
import { fill, h } from "../parts/dom.js";
import { count, when } from "../parts/format.js";
import { ask, tell } from "../parts/forms.js";
import { reporting, toast } from "../parts/toast.js";
import { cells, empty, heading, pagedList, table } from "../parts/widgets.js";

const REFRESH_MS = 2000;

export default async function (main) {
  const notice = h("p.notice.failure", { role: "alert" });
  /** The posts that were sent again from this page. One that fails comes back as a new letter. */
  const sent = new Map();
  let letters = [];
  const postOf = ({ map_id, post_id }) => JSON.stringify([map_id, post_id]);

  const replay = (selection) => reporting(async () => {
    const chosen = letters.filter(({ id }) => selection.everything || selection.ids.includes(id));
    const { replayed, refusals } = await post("/dead-letters/replay", selection);
    const stayed = refusals.length ? ` ${refusals.length} stayed: ${sentence(refusals[0].reason)}` : "";
    for (const letter of chosen) if (!refusals.some(({ id }) => id === String(letter.id))) sent.set(postOf(letter), letter.at);
    const again = replayed ? `Sent ${count(replayed, "post")} to be tried again. Any that fails comes back here.` : "Nothing was sent again.";
    toast(again + stayed, { failure: refusals.length > 0 });
    await list.reload();
  });
  const discard = ({ id }) => () => ask("Discard this dead letter", h("p", "Its bytes are gone for good."), "Discard", async () => {
    await post("/dead-letters/discard", { ids: [id] });
    await list.reload();
  }, { danger: true });
  const show = ({ id }) => reporting(async () => {
    const { reason, origin, value, erased, size } = await get(`/dead-letters/${id}`);
    tell("A dead letter", h("p", sentence(reason)), h("p.quiet.small", `${count(size, "byte")} from ${origin}`),
      erased ? h("p.notice", "Its post was deleted, and the bytes with it.") : h("pre", value));
  });
  const row = (letter) => cells(when(letter.at), letter.map_id, letter.post_id, h("p.prose", sentence(letter.reason)),
    h("div.row", h("button", { onclick: show(letter) }, "Show"), h("button", { onclick: replay({ ids: [letter.id] }) }, "Replay"),
      h("button.danger", { onclick: discard(letter) }, "Discard")));

  const body = h("tbody");
  const replayAll = h("button", { onclick: replay({ everything: true }) }, "Replay all");
  const list = pagedList({
    frame: table("Dead letters", ["When", "Map", "Post", "Reason", h("span.unseen", "Actions")], body),
    body,
    async load(before_id) {
      const page = await get("/dead-letters", { before_id });
      letters = [...(before_id ? letters : []), ...page.dead_letters];
      const back = letters.filter((letter) => new Date(letter.at) > new Date(sent.get(postOf(letter))));
      fill(notice, back.length > 0 && `${count(back.length, "post")} failed again. ${sentence(back[0].reason)}`);
      replayAll.hidden = !before_id && !page.dead_letters.length;
      return { rows: page.dead_letters.map(row), next: page.next_before_id };
    },
    nothing: () => sent.size
      ? empty("None has come back so far", "What was sent again may still be on its way. This page keeps looking.")
      : empty("No dead letters", "A post that can't be processed is kept here, with its reason and its original bytes."),
  });
  await list.reload();
  setInterval(async () => {
    if (document.hidden || list.extended) return;
    const newest = await get("/dead-letters", { limit: 1 }).catch(() => null);
    if (newest && newest.dead_letters[0]?.at !== letters[0]?.at) await reporting(list.reload)();
  }, REFRESH_MS);
  fill(main, h("div.page", heading("Dead letters", replayAll), notice, list.element));
}
