import { commentsForm } from "../first_draft/comments.js";
import { editor, people } from "../first_draft/editor.js";
import { Proposal } from "../first_draft/proposal.js";
import { loadQuestions, questionList } from "../first_draft/survey.js";
import { themeNames } from "../first_draft/theme_names.js";
import { get } from "../open/api.js";
import { mapRoute, pageUrl } from "../parts/context.js";
import { fill, h } from "../parts/dom.js";
import { count, number } from "../parts/format.js";
import { form } from "../parts/forms.js";
import { postOnce } from "../parts/resend.js";
import { reporting, toast } from "../parts/toast.js";
import { UndoStack } from "../parts/undo.js";
import { heading } from "../parts/widgets.js";

const POLL_MS = 1000;
const FIRST_POINTS = 8;

const link = (page, label) => h("a.button", { href: pageUrl(page) }, label);

export default async function (main) {
  const undos = new UndoStack("first draft");
  const body = h("div.stack");
  const comments = h("details.card.drop", h("summary", "Add comments"), commentsForm(({ failed }) => {
    if (failed) toast(`${count(failed, "row")} failed.`, { failure: true });
    comments.open = false;
    sent = true;
    return refresh();
  }));
  let timer;
  let sent = false;

  function showProgress({ posts_done: done, posts_waiting: waiting }, points) {
    const words = waiting ? `Read ${number(done)} of ${count(done + waiting, "comment")}` : "Gathering the points";
    fill(body, h("section.card.stack", { "aria-label": "Progress" },
      h("label.field", h("span", words), h("progress", { max: done + waiting, value: done })),
      points.length > 0 && [h("h3", "The first points"),
        h("ol.stack", points.map(({ wording, authors }) => h("li", wording, " ", h("span.quiet.small", people(authors)))))]));
  }

  function showMap(nodes) {
    const undo = h("button", { onclick: reporting(async () => {
      await undos.undo();
      await refresh();
    }) }, "Undo the draft");
    fill(body, h("section.card.stack", h("h2", `The map has ${count(nodes, "node")}`),
      h("p", "What it doesn't hold yet waits in the queue."),
      h("div.row", link("/points", "Go to the points"), link("/map", "See the map"), link("/report", "Read the report"),
        undos.canUndo ? undo : h("button", { onclick: reporting(showDraft) }, "Draft more from the queue"))));
  }

  async function showDraft() {
    const draft = await get(`${mapRoute}/draft`);
    const notes = draft.notes.map((note) => h("p.notice", note));
    comments.open ||= !draft.nodes.length;
    if (!draft.nodes.length) return fill(body, notes);
    const proposal = new Proposal(draft);
    const take = h("button.primary");
    const recount = () => fill(take, `Take ${count(proposal.taken().length, "node")} into the map`);
    recount();
    const outline = editor(proposal, recount);
    fill(body, notes,
      h("p", "Nothing is in the map until you take it. Reword, move or untick any point. "
        + "Under each, untick the comments that say something else: the ticked ones count as confirmed, and may be quoted."),
      themeNames(proposal, outline.showOffer),
      form(outline.element, [take, h("button", { type: "button", onclick: reporting(refresh) }, "Draft again")], async () => {
        undos.push(await postOnce(`${mapRoute}/draft`, { nodes: proposal.taken(), revision: proposal.revision }));
        await refresh();
      }));
  }

  async function look() {
    const questions = await loadQuestions();
    if (questions.length) {
      if (questions.some((each) => each.posts_waiting || (sent && !each.posts_done))) timer = setTimeout(reporting(look), POLL_MS);
      return fill(body, questionList(questions));
    }
    const status = await get(`${mapRoute}/status`);
    const [page, { nodes }] = await Promise.all([get(`${mapRoute}/points`, { limit: FIRST_POINTS, voices: 0 }), get(`${mapRoute}/settings`)]);
    if (nodes > 1) return showMap(nodes);
    // In a cluster, posts are in Kafka for a moment before they count as waiting.
    const arriving = sent && !status.posts_done && !status.posts_failed;
    if (arriving || status.posts_waiting || page.waiting) {
      timer = setTimeout(reporting(look), POLL_MS);
      return showProgress(status, page.points);
    }
    if (status.posts_done) return showDraft();
    comments.open = true;
  }

  function refresh() {
    clearTimeout(timer);
    return look();
  }

  const { thesis } = await get(`${mapRoute}/settings`);
  fill(main, h("div.page.first-draft", heading("First draft"), h("h2", thesis), comments, body));
  await refresh();
}
