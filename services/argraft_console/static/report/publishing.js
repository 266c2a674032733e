// Whether the map is public, and an admin's way to change that.
import { apiUrl, send } from "../open/api.js";
import { mapRoute, may } from "../parts/context.js";
import { fill, h } from "../parts/dom.js";
import { ask, field, tell } from "../parts/forms.js";
import { reporting, toast } from "../parts/toast.js";
import { outgoingTexts } from "./quoting.js";

const ROUTE = `${mapRoute}/publication`;

const addressOf = ({ key }) => `${location.origin}/public/${key}`;

function showEmbedding(publication) {
  const code = (address, title) =>
    h("pre.secret", `<iframe src="${address}" title="${title}" width="100%" height="800"></iframe>`);
  tell("Embed it", h("p", `Paste either into a page of ${publication.sites.join(" or ")}.`),
    code(addressOf(publication), "What people said"), code(`${addressOf(publication)}/map`, "The argument map"));
}

async function askTerms({ key, sites, authors }, show) {
  const preview = (label, route, query) => h("a", { href: apiUrl(`${mapRoute}/${route}`, query), target: "_blank" }, label);
  ask(key ? "Change what is public" : "Publish the map and its report", [
    h("p", "Anyone with the address can read the map and the report, as they are at that moment. ",
      "They see only the figures and comments that a person confirmed, and never the queue or the other posts."),
    field("Sites that may embed it", h("input", { name: "sites", value: sites.join(" "), placeholder: "https://example.org" }),
      "Separated by spaces. With none, it opens only at its own address."),
    h("label.row", h("input", { type: "checkbox", name: "authors", checked: authors }), "Name the authors of quotes in public, and link to their posts"),
    h("h3", "What will be public"),
    h("p", "The nodes of the map's file, and these texts. See ", preview("the report", "report", { format: "html", public: true }),
      " and ", preview("the map", "public-map"), " as a reader would."),
    await outgoingTexts(true),
  ], key ? "Save" : "Publish", async (values) => {
    show(await send("PUT", ROUTE, { sites: values.sites.split(/[\s,]+/), authors: "authors" in values }));
  });
}

function askToRevoke(show) {
  ask("Revoke the public address", h("p", "It stops working at once, wherever it is embedded too. Publishing again gives a new one."),
    "Revoke", async () => {
      await send("DELETE", ROUTE);
      show({ key: "", sites: [], authors: false });
      toast("The map is no longer public.");
    }, { danger: true });
}

export function publishing(first) {
  const [status, button] = [h("div.row.publication", { role: "status" }), h("div.row")];
  function show(publication) {
    const { key, sites, authors } = publication;
    const change = reporting(() => askTerms(publication, show));
    fill(button, !key && may("administer") && h("button.primary", { onclick: change }, "Publish…"));
    fill(status, key && [
      h("p.grow", `Public, with authors ${authors ? "named" : "unnamed"}: `,
        h("a", { href: addressOf(publication), target: "_blank" }, addressOf(publication))),
      sites.length > 0 && h("button", { onclick: () => showEmbedding(publication) }, "Embed…"),
      may("administer") && [h("button", { onclick: change }, "Change…"),
        h("button.danger", { onclick: () => askToRevoke(show) }, "Revoke…")],
    ]);
  }
  show(first);
  return { status, button };
}
