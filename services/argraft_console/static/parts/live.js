// Follows the map's events past a version, and resumes from the last one seen, so none is missed.
import { apiUrl, get } from "../open/api.js";
import { mapRoute } from "./context.js";
import { fill, h } from "./dom.js";
import { explain } from "./toast.js";

const RETRY_MS = { least: 1000, most: 10000 };

/** Returns an element that shows whether the page is live. `onLive` hears of each connection that opens. */
export function follow(version, onEvent, onLive = () => {}) {
  const light = h("span.live", { role: "status" }, "Connecting…");
  let source, timer;
  let wait = RETRY_MS.least;

  function show(live, words = live ? "Live" : "Reconnecting…") {
    fill(light, words);
    light.classList.toggle("on", live);
  }

  // An event stream doesn't say why it failed, and waiting won't help somebody who was signed out.
  const showWhy = () => get(`${mapRoute}/settings`).then(() => null, (failure) => {
    if ([401, 403, 404].includes(failure.status)) show(false, explain(failure));
  });

  function connect() {
    clearTimeout(timer);
    source?.close();
    // A browser has six connections to a server, and hidden tabs would use them up.
    if (document.hidden) return;
    source = new EventSource(apiUrl(`${mapRoute}/events`, { after: version }));
    source.onopen = () => {
      wait = RETRY_MS.least;
      show(true);
      onLive();
    };
    source.onmessage = (message) => {
      const event = JSON.parse(message.data);
      version = event.version;
      onEvent(event);
    };
    // EventSource retries by itself, but gives up for good on a proxy's 502.
    source.onerror = () => {
      source.close();
      if (!light.querySelector("a")) show(false);
      showWhy();
      timer = setTimeout(connect, wait);
      wait = Math.min(RETRY_MS.most, wait * 1.5);
    };
  }

  document.addEventListener("visibilitychange", connect);
  addEventListener("online", connect);
  connect();
  return light;
}

/** Runs `action` soon after a call, but at most once in `milliseconds`. A failure waits for the next call. */
export function throttled(milliseconds, action) {
  let timer;
  let last = -Infinity;
  return () => {
    timer ??= setTimeout(() => {
      timer = undefined;
      last = performance.now();
      action().catch(console.warn);
    }, last + milliseconds - performance.now());
  };
}
