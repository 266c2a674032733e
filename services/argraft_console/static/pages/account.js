import { get, path, post, send } from "../open/api.js";
import { fill, h } from "../parts/dom.js";
import { when } from "../parts/format.js";
import { ask, choice, field, form } from "../parts/forms.js";
import { kept } from "../parts/kept.js";
import { moderated } from "../parts/roles.js";
import { showSecret } from "../parts/secret.js";
import { toast } from "../parts/toast.js";
import { cells, heading, pagedList, table } from "../parts/widgets.js";

function passwordForm({ has_password }) {
  const justSet = kept("password set");
  if (justSet.read()) toast("Your password is set, and your other sessions have ended.");
  justSet.write(null);
  const box = (name, autocomplete) => h("input", { type: "password", name, autocomplete, required: true });
  return h("section.card.stack", h("h2", "Password"),
    h("p.quiet", has_password ? "Changing it signs you out everywhere else." : "You have none yet, and sign in by a link."),
    form([
      has_password && field("Current password", box("current_password", "current-password")),
      field("New password", box("password", "new-password"), "At least 10 characters."),
    ], h("button.primary", "Set the password"), async (values) => {
      await send("PUT", "/me/password", values);
      justSet.write(true);
      // The session is new, and the page's CSRF token with it.
      location.reload();
    }));
}

const DAY_MS = 86400000;

async function tokens(user) {
  const sendable = moderated(user, (await get("/maps")).maps);
  const powers = Object.fromEntries([["", "All that you can"], ...sendable.map(({ id, title }) => [`to ${id}`, `Only send posts to ${title || id}`])]);
  const add = () => ask("New API token", [
    field("What it is for", h("input", { name: "label", required: true, autocomplete: "off" })),
    field("What it can do", choice({ name: "power" }, powers)),
    field("Days until it expires", h("input", { type: "number", name: "days", min: 1, max: 36500, placeholder: "Never" })),
  ], "Make it", async ({ label, power, days }) => {
    const expires_at = days ? new Date(Date.now() + days * DAY_MS) : null;
    const { secret } = await post("/tokens", { label, expires_at, sends_to: power ? [power.slice("to ".length)] : [] });
    await list.reload();
    showSecret("Your new token", secret, "Copy it now: it is not shown again.");
  });
  const revoke = ({ id, label }) => ask("Revoke the token", h("p", `Whatever uses “${label}” stops working at once, and so do the tokens that were made with it.`), "Revoke", async () => {
    await send("DELETE", path`/tokens/${id}`);
    await list.reload();
  });
  const row = (token) =>
    cells(h("p.prose", token.label || "No label", token.sends_to.length > 0 && ` (only sends posts to ${token.sends_to.join(", ")})`),
      token.name, when(token.created_at), token.expires_at ? new Date(token.expires_at).toLocaleDateString() : "No expiry",
      h("button.danger", { onclick: () => revoke(token) }, "Revoke"));
  const body = h("tbody");
  const list = pagedList({
    frame: table("API tokens", ["For", "User", "Made", "Expires", h("span.unseen", "Actions")], body),
    body,
    load: async () => ({ rows: (await get("/tokens")).tokens.map(row) }),
    nothing: () => h("p.quiet", "None yet. A token lets a program use the REST API with your role."),
  });
  await list.reload();
  return h("section.stack", h("div.row", h("h2.grow", "API tokens"), h("button", { onclick: add }, "New token")), list.element);
}

export default async function (main) {
  const user = await get("/me");
  const onMaps = Object.entries(user.map_roles).map(([id, role]) => `the role ${role} on ${id}`);
  const roles = [...(user.role === "none" ? [] : [`the role ${user.role}`]), ...onMaps].join(", ");
  fill(main, h("div.page.narrow", heading("Your account"), h("p", `You are ${user.name}, with ${roles || "no role"}.`), !user.issuer && passwordForm(user), await tokens(user),
    user.issuer && h("p.quiet", "Your tokens pause if you stop signing in. Give a program that runs unattended a user of its own.")));
}
