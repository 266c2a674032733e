// A banner under the bar, for as long as the work on this map's posts has stopped or lags.
import { get, path } from "./open/api.js";
import { fill, h } from "./parts/dom.js";

const EVERY_MS = 15000;
const HEADLINES = { stopped: "Work has stopped", lagging: "Work is behind" };

const { map, permissions } = document.body.dataset;
const banner = h("div.health", { "aria-live": "polite" });
let shown = "[]";

function notice({ state, reason, since }) {
  const time = since && new Date(since).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  const headline = time ? `${HEADLINES[state]} since ${time}.` : `${HEADLINES[state]}.`;
  const sentence = `${reason[0].toUpperCase()}${reason.slice(1)}.`;
  return h(state === "stopped" ? "p.notice.failure" : "p.notice", h("strong", headline), ` ${sentence}`);
}

async function troubles() {
  try {
    return (await get(path`/maps/${map}/health`)).troubles;
  } catch (failure) {
    return failure.status >= 500 ? [{ state: "stopped", reason: failure.message.replace(/\.$/, "") }] : [];
  }
}

async function watch() {
  if (!document.hidden) {
    const found = await troubles();
    // Filling it again would have a screen reader repeat it.
    if (JSON.stringify(found) !== shown) fill(banner, found.map(notice));
    shown = JSON.stringify(found);
  }
  setTimeout(watch, EVERY_MS);
}

if (map && permissions.split(" ").includes("inspect")) {
  document.querySelector("main").before(banner);
  watch();
}
