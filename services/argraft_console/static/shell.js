// Wires the bar, then hands <main> to the page's module, whose default export fills it.
import { send, withQuery } from "./open/api.js";
import { h } from "./parts/dom.js";
import { forgetKept } from "./parts/kept.js";
import { explain, reporting } from "./parts/toast.js";

const main = document.querySelector("main");

document.querySelector("#map-choice")?.addEventListener("change", (event) => {
  location.assign(withQuery(location.pathname, { map: event.target.value }));
});

document.querySelector("#theme").addEventListener("click", () => {
  const root = document.documentElement;
  const dark = root.dataset.theme ? root.dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  root.dataset.theme = dark ? "light" : "dark";
  localStorage.setItem("theme", root.dataset.theme);
});

document.querySelector("#sign-out").addEventListener("click", reporting(async () => {
  await send("DELETE", "/session");
  forgetKept();
  location.assign("/sign-in");
}));

document.querySelector(".bar > nav > [aria-current]")?.scrollIntoView({ inline: "center", block: "nearest" });

try {
  const page = await import(`./pages/${document.body.dataset.page}.js`);
  await page.default(main);
} catch (failure) {
  main.replaceChildren(h("div.page", h("p.notice.failure", { role: "alert" }, explain(failure))));
  throw failure;
} finally {
  main.ariaBusy = "false";
}
