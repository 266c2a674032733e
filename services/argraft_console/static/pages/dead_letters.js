import { get, post } from "../open/api.js";
import { fill, h } from "../parts/dom.js";
import { count, when } from "../parts/format.js";
import { ask, tell } from "../parts/forms.js";
import { reporting, toast } from "../parts/toast.js";
import { cells, empty, heading, pagedList, table } from "../parts/widgets.js";

export default async function (main) {
  const replay = (selection) => reporting(async () => {
    const { replayed, refusals } = await post("/dead-letters/replay", selection);
    const stayed = refusals.length ? ` ${refusals.length} stayed: ${refusals[0].reason}` : "";
    toast(`Replayed ${count(replayed, "post")}.${stayed}`, { failure: refusals.length > 0 });
    await list.reload();
  });
  const discard = ({ id }) => () => ask("Discard this dead letter", h("p", "Its bytes are gone for good."), "Discard", async () => {
    await post("/dead-letters/discard", { ids: [id] });
    await list.reload();
  });
  const show = ({ id }) => reporting(async () => {
    const { reason, origin, value, erased, size } = await get(`/dead-letters/${id}`);
    tell(`Dead letter ${id}`, h("p", reason), h("p.quiet.small", `${count(size, "byte")} from ${origin}`),
      erased ? h("p.notice", "Its post was deleted, and the bytes with it.") : h("pre", value));
  });
  const row = (letter) => cells(when(letter.at), letter.map_id, letter.post_id, h("p.prose", letter.reason),
    h("div.row", h("button", { onclick: show(letter) }, "Show"), h("button", { onclick: replay({ ids: [letter.id] }) }, "Replay"),
      h("button.danger", { onclick: discard(letter) }, "Discard")));

  const body = h("tbody");
  const replayAll = h("button", { onclick: replay({ everything: true }) }, "Replay all");
  const list = pagedList({
    frame: table("Dead letters", ["When", "Map", "Post", "Reason", h("span.unseen", "Actions")], body),
    body,
    async load(before_id) {
      const page = await get("/dead-letters", { before_id });
      replayAll.hidden = !before_id && !page.dead_letters.length;
      return { rows: page.dead_letters.map(row), next: page.next_before_id };
    },
    nothing: () => empty("No dead letters", "A post that can't be processed is kept here, with its reason and its original bytes."),
  });
  await list.reload();
  fill(main, h("div.page", heading("Dead letters", replayAll), list.element));
}
