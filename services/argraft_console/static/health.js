// A banner under the bar, for as long as the work on this map's posts has stopped or lags.
import { get } from "./open/api.js";
import { mapId, mapRoute, may } from "./parts/context.js";
import { fill, h } from "./parts/dom.js";

const EVERY_MS = 15000;
const HEADLINES = { stopped: "Work has stopped", lagging: "Work is behind" };

const banner = h("div.health", { "aria-live": "polite" });
let shown = "[]";

function notice({ state, reason, since }) {
  const time = since && new Date(since).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  const headline = time ? `${HEADLINES[state]} since ${time}.` : `${HEADLINES[state]}.`;
  const sentence = `${reason[0].toUpperCase()}${reason.slice(1)}.`;
  if (state === "lagging") return h("p.notice", h("strong", headline), ` ${sentence}`);
  // The cause speaks of services and settings, which only an admin can mend.
  const isAdmin = may("administer");
  const summary = h("summary", h("strong", headline), " Nothing is lost.", !isAdmin && " Tell an admin why.");
  return h("details.notice.failure", { open: isAdmin }, summary, sentence);
}

async function troubles() {
  try {
    return (await get(`${mapRoute}/health`)).troubles;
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

if (mapId && may("inspect")) {
  document.querySelector("main").before(banner);
  watch();
}
