// How far the sample is: each share with its interval, and what more precision would take.
import { isExact, sampleCautions, shareLink } from "../counts/figures.js";
import { h } from "../parts/dom.js";
import { count, number } from "../parts/format.js";

const MOST_SHOWN = 8;

const points = (margin) => +(margin * 100).toFixed(1);

function intervalRow({ node_id, share }, text, top) {
  const place = { "--low": share.low / top, "--value": share.value / top, "--high": share.high / top };
  return h("li", h("span.clamp", { title: text }, text), h("span.small", shareLink(share, text, { node_id }), h("span.quiet", ` from ${number(share.base)} read`)),
    h("span.interval", { "aria-hidden": "true", ...place }));
}

export function progressView(counts, placed) {
  const { read, sample: { of, margin, plan } } = counts;
  const shared = counts.nodes.filter((each) => each.share && placed.has(each.node_id));
  const shown = shared.slice(0, MOST_SHOWN);
  // A scale that seldom changes, so that the intervals are seen to narrow.
  const top = shown.every(({ share }) => share.high <= 0.5) ? 0.5 : 1;
  const standing = () => {
    if (!shared.length) return plan.length ? "Too few are read for a percentage." : "So few comments give counts, and no percentage.";
    if (shared.every(({ share }) => isExact(share))) return "The shares are exact.";
    return `The widest 95% interval is ±${points(margin)} percentage points.`;
  };
  const late = placed.size - shared.length;
  return [
    h("p.answer", h("strong", number(read)), ` of ${count(of, "comment")} read`),
    h("p", standing(), shared.length > 0 && late > 0 && ` ${count(late, "newer point")} ${late === 1 ? "has" : "have"} none yet.`),
    sampleCautions(counts).map((words) => h("p.notice", words)),
    plan.length > 0 && h("dl.plan", plan.map((each) => [
      h("dt", each.margin ? `For ±${points(each.margin)}` : "For exact shares"), h("dd", `${each.margin ? "about " : ""}${number(each.more)} more`)])),
    shown.length > 0 && h("ol.stack.intervals", shown.map((each) => intervalRow(each, placed.get(each.node_id).node.text, top))),
  ];
}
