// A browser prints only what fits in a frame, so while it prints, the page holds a copy of the frame's content.
import { h } from "../parts/dom.js";

export function printInstead(frame) {
  const copy = h("div.printed");
  const root = copy.attachShadow({ mode: "open" });
  window.addEventListener("beforeprint", () => {
    const report = frame.isConnected && frame.contentDocument?.querySelector("main");
    if (!report) return;
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(frame.contentDocument.querySelector("style")?.textContent ?? "");
    root.adoptedStyleSheets = [sheet];
    root.replaceChildren(document.importNode(report, true));
    document.body.append(copy);
  });
  window.addEventListener("afterprint", () => copy.remove());
}
