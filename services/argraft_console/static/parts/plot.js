// A small line plot. A missing value leaves a gap, and the same figures stand in a table beside it.
import { h, svg } from "./dom.js";

const [WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [340, 170, 48, 10, 10, 22];

/** The least round number at or above `value` whose half is round too. */
export function roundUp(value) {
  const power = 10 ** Math.floor(Math.log10(Math.max(value, 2)));
  return [2, 4, 6, 8, 10].map((step) => step * power).find((top) => top >= value);
}

/** `points` are { label, value }. `top` is the axis's end, and `format` writes a value. */
export function plot(title, points, { top, format }) {
  const x = (at) => LEFT + ((WIDTH - LEFT - RIGHT) * at) / Math.max(1, points.length - 1);
  const y = (value) => HEIGHT - BOTTOM - ((HEIGHT - TOP - BOTTOM) * value) / top;
  const line = points.map(({ value }, at) =>
    (value == null ? "" : `${points[at - 1]?.value == null ? "M" : "L"}${x(at)} ${y(value)}`)).join("");
  const latest = points.findLast(({ value }) => value != null);
  const summary = latest ? `${title}: ${format(latest.value)} at ${latest.label}` : `${title}: nothing yet`;
  return h("figure.card.plot", h("figcaption", h("h2", title)),
    svg("svg", { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": summary },
      [0, top / 2, top].map((value) => [
        svg("path.rule", { d: `M${LEFT} ${y(value)}H${WIDTH - RIGHT}` }),
        latest && svg("text", { x: LEFT - 6, y: y(value) + 4, "text-anchor": "end" }, format(value)),
      ]),
      svg("text", { x: LEFT, y: HEIGHT - 4 }, points[0].label),
      svg("text", { x: WIDTH - RIGHT, y: HEIGHT - 4, "text-anchor": "end" }, points.at(-1).label),
      !latest && svg("text", { x: (WIDTH + LEFT) / 2, y: y(top * 0.7), "text-anchor": "middle" }, "No decisions yet"),
      svg("path.line", { d: line }),
      points.map(({ label, value }, at) =>
        value != null && svg("circle", { cx: x(at), cy: y(value), r: 2.2 }, svg("title", `${label}: ${format(value)}`)))));
}
