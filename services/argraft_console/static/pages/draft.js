import { codebookCard } from "../first_draft/codebook.js";
import { commentsForm } from "../first_draft/comments.js";
import { askForTheme, draftView } from "../first_draft/draft_view.js";
import { ROUTE } from "../first_draft/stored_draft.js";
import { loadQuestions, questionList } from "../first_draft/survey.js";
import { get, send } from "../open/api.js";
import { isOpenMap, mapRoute, pageUrl } from "../parts/context.js";
import { fill, h } from "../parts/dom.js";
import { count, number } from "../parts/format.js";
import { postOnce } from "../parts/resend.js";
import { reporting, toast } from "../parts/toast.js";
import { heading } from "../parts/widgets.js";

const POLL_MS = 1000;
const FIRST_POINTS = 8;

const link = (page, label) => h("a.button", { href: pageUrl(page) }, label);

export default async function (main) {
  const body = h("div.stack");
  const comments = h("details.card.drop", h("summary", "Add comments"), commentsForm(({ failed }) => {
    if (failed) toast(`${count(failed, "row")} failed.`, { failure: true });
    comments.open = false;
    sent = true;
    return refresh();
  }));
  const codebook = isOpenMap ? codebookCard(refresh) : null;
  let timer;
  let sent = false;

  function showProgress({ posts_done: done, posts_waiting: waiting }, points) {
    const words = waiting ? `Read ${number(done)} of ${count(done + waiting, "comment")}` : "Gathering the points";
    fill(body, h("section.card.stack", { "aria-label": "Progress" },
      h("label.field", h("span", words), h("progress", { max: done + waiting, value: done })),
      points.length > 0 && [h("h3", "The first points"),
        h("ol.stack", points.map(({ wording }) => h("li", wording)))]));
  }

  async function undoDraft(action_id) {
    await postOnce(`${mapRoute}/undo`, { action_id }).catch((failure) => {
      if (failure.status !== 409) throw failure;
      const way = { label: "Open the audit trail", href: pageUrl("/audit") };
      throw Object.assign(failure, { message: `${failure.message} Undo what was done since, and then the draft.`, link: way });
    });
    await refresh();
  }

  async function addTheme(text) {
    const { nodes: [root] } = await get(mapRoute);
    await postOnce(`${mapRoute}/nodes`, { parent_id: root.id, relation: "pro", theme: true, text });
    await refresh();
  }

  function showMap(nodes, takenIn, notes = []) {
    const button = (label, onclick) => h("button", { onclick: reporting(onclick) }, label);
    fill(body, notes.map((note) => h("p.notice", note)), nodes > 1 && h("section.card.stack", h("h2", `The map has ${count(nodes, "node")}`),
      h("p", "What it doesn't hold yet waits in the queue."),
      h("div.row", link("/points", "Go to the points"), link("/map", "See the map"), link("/report", "Read the report")),
      h("div.row", button("Draft more from the queue", () => redraft(false)),
        isOpenMap && button("Add a theme", () => askForTheme(addTheme)),
        takenIn && button("Undo the draft", () => undoDraft(takenIn)))));
  }

  async function show(draft) {
    if (draft.nodes.length) return fill(body, draftView(draft, redraft, refresh));
    const { nodes } = await get(`${mapRoute}/settings`);
    comments.open ||= nodes === 1;
    showMap(nodes, draft.taken_in, draft.notes);
  }

  async function redraft(afresh) {
    await show(await send("PUT", ROUTE, { afresh }));
  }

  async function look() {
    const questions = await loadQuestions();
    if (questions.length) {
      codebook?.remove();
      if (questions.some((each) => each.posts_waiting || (sent && !each.posts_done))) timer = setTimeout(reporting(look), POLL_MS);
      return fill(body, questionList(questions));
    }
    const status = await get(`${mapRoute}/status`);
    const [page, { nodes }, draft] = await Promise.all([
      get(`${mapRoute}/points`, { limit: FIRST_POINTS, voices: 0 }), get(`${mapRoute}/settings`), get(ROUTE)]);
    const isWanted = sent ? !draft.taken_in : nodes === 1 && !draft.nodes.length;
    sent &&= isWanted;
    if (!isWanted) return show(draft);
    // In a cluster, posts are in Kafka for a moment before they count as waiting.
    const arriving = sent && !status.posts_done && !status.posts_failed;
    if (arriving || status.posts_waiting || page.waiting) {
      timer = setTimeout(reporting(look), POLL_MS);
      return showProgress(status, page.points);
    }
    sent = false;
    return status.posts_done ? redraft(false) : show(draft);
  }

  function refresh() {
    clearTimeout(timer);
    return look();
  }

  const { thesis } = await get(`${mapRoute}/settings`);
  fill(main, h("div.page.first-draft", heading("First draft"), h("h2", thesis), comments, codebook, body));
  await refresh();
}
