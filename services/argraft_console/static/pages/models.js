import { get, post } from "../open/api.js";
import { fill, h } from "../parts/dom.js";
import { count, when } from "../parts/format.js";
import { ask } from "../parts/forms.js";
import { reporting } from "../parts/toast.js";
import { cells, heading, table, tag } from "../parts/widgets.js";

const PAUSE = "The old model answers until the new one is ready. Automatic mode then pauses until its bound holds again.";
const POLL_MS = 2000;
const share = (value) => `${(100 * value).toFixed(1)}%`;

const figures = ({ comparison: compared }) => compared &&
  h("p.prose", `Right parent first: ${share(compared.trained.top1)}, against ${share(compared.current.top1)} for ${compared.against}, `,
    `on ${count(compared.held_out, "held-out decision")}. Trained `, when(compared.at), ".");

export default async function (main) {
  let timer;
  const change = (title, verb, warning, route, body) => () =>
    ask(title, [warning && h("p.notice", `Mind that ${warning}.`), h("p", PAUSE)], verb, async () => {
      await post(route, body);
      await show();
    });

  function row(model, serving) {
    const { name, version, current, fault, objection } = model;
    const promote = change(`Promote ${name}`, objection ? "Promote anyway" : "Promote", objection,
      "/models/promote", { name, force: Boolean(objection) });
    return cells(name, [version && version === serving ? tag("serving", "pro") : current && tag("chosen", "accent"), fault && tag("damaged", "con")],
      fault ? h("p.prose", fault) : figures(model), !current && !fault && h("button", { onclick: promote }, "Promote…"));
  }

  async function show() {
    const [{ models, switches, rollback_to }, index] = await Promise.all([get("/models"), get("/index").catch(({ message }) => ({ models: {}, fault: message }))]);
    const changing = !index.fault && models.some(({ current, version }) => current && version && version !== index.models.placer);
    const rollBack = rollback_to && h("button", { onclick: change(`Roll back to ${rollback_to}`, "Roll back", "", "/models/rollback") }, "Roll back…");
    fill(main, h("div.page", heading("Models", rollBack),
      h("p.quiet", "These rank each argument's parents. To make one from your moderators' decisions, run ", h("code", "argraft train --from-decisions"), "."),
      index.fault && h("p.notice.failure", index.fault),
      changing && h("p.notice", { role: "status" }, "The placer is changing models."),
      table("Models", ["Model", "State", "Compared", h("span.unseen", "Actions")], h("tbody", models.map((model) => row(model, index.models.placer)))),
      switches.length > 0 && h("h2", "Changes"),
      switches.length > 0 && table("Changes of model", ["When", "Who", "What"], h("tbody", switches.map(({ at, actor, name, previous, rollback }) =>
        cells(when(at), actor, `${rollback ? "Rolled back" : "Changed"} from ${previous} to ${name}`))))));
    clearTimeout(timer);
    if (changing) timer = setTimeout(reporting(show), POLL_MS);
  }
  await show();
}
