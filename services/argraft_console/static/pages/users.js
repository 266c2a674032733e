import { get, path, post, send } from "../open/api.js";
import { fill, h } from "../parts/dom.js";
import { when } from "../parts/format.js";
import { ask, choice, field } from "../parts/forms.js";
import { showSecret } from "../parts/secret.js";
import { reporting } from "../parts/toast.js";
import { cells, heading, table, tag } from "../parts/widgets.js";
import { ROLES } from "../parts/words.js";

const password = (label, hint) =>
  field(label, h("input", { type: "password", name: "password", autocomplete: "new-password" }), hint);

async function showLink(name) {
  const { secret, expires_at } = await post(path`/users/${name}/sign-in-link`);
  showSecret(`A sign-in link for ${name}`, `${location.origin}/sign-in#token=${secret}`,
    `It works once, until ${new Date(expires_at).toLocaleString()}.`);
}

export default async function (main) {
  const body = h("tbody");
  const reload = async () => fill(body, (await get("/users")).users.map(row));

  const add = () => ask("Add a user", [
    field("Name", h("input", { name: "name", required: true, autocomplete: "off" })),
    field("Role", choice({ name: "role" }, ROLES)),
    password("Password", "At least 10 characters. Leave it empty to get a sign-in link."),
  ], "Add", async (values) => {
    const user = await post("/users", { ...values, password: values.password || null });
    await reload();
    if (!user.has_password) await showLink(user.name);
  });

  const change = (user) => ask(`Change ${user.name}`, [
    field("Role", choice({ name: "role" }, ROLES, user.role)),
    password("New password", "Leave it empty to keep the present one."),
    h("label.row", h("input", { type: "checkbox", name: "disabled", checked: user.disabled }), "Disabled: no session or token works"),
  ], "Save", async (_, edited) => {
    await send("PATCH", path`/users/${user.name}`, edited);
    await reload();
  });

  const row = (user) => cells([h("strong", user.name), " ", user.disabled && tag("disabled", "warn")], ROLES[user.role],
    user.has_password ? "Password" : "Link", when(user.created_at),
    h("div.row", h("button", { onclick: () => change(user) }, "Change"),
      !user.disabled && h("button", { onclick: reporting(() => showLink(user.name)) }, "Sign-in link")));

  await reload();
  fill(main, h("div.page.narrow", heading("Users", h("button.primary", { onclick: add }, "Add a user")),
    table("Users", ["Name", "Role", "Signs in by", "Added", h("span.unseen", "Actions")], body)));
}
