import { get } from "../open/api.js";
import { countsView } from "../overview/counts.js";
import { mapRoute } from "../parts/context.js";
import { fill, h } from "../parts/dom.js";
import { duration, number, percent } from "../parts/format.js";
import { choice } from "../parts/forms.js";
import { plot, roundUp } from "../parts/plot.js";
import { reporting } from "../parts/toast.js";
import { cells, heading, table } from "../parts/widgets.js";

const PERIODS = {
  hour: { name: "The last 24 hours", steps: 24, label: { hour: "2-digit", minute: "2-digit", hourCycle: "h23" } },
  day: { name: "The last 30 days", steps: 30, label: { month: "short", day: "numeric", timeZone: "UTC" } },
};
const DAY_MS = 86400000;
const UNITS = [[86400, "days"], [3600, "h"], [60, "min"], [1, "s"]];

function report(points, period) {
  const label = (point) => new Date(point.start).toLocaleString("en", period.label);
  const series = (name, unit = 1) => points.map((point) => ({ label: label(point), value: point[name] && point[name] / unit }));
  const most = (name) => Math.max(...points.map((point) => point[name] ?? 0));
  const sum = (name) => points.reduce((sum, point) => sum + point[name], 0);
  const kept = sum("accepted") + sum("merged");
  const decided = kept + sum("rejected");
  const [unit, unitName] = UNITS.find(([seconds]) => most("median_seconds_to_decide") >= 2 * seconds) ?? UNITS.at(-1);
  const figures = {
    "Waiting now": number(points.at(-1).backlog),
    Suggested: number(sum("suggested")),
    Decided: number(decided),
    Acceptance: decided ? percent(kept / decided) : "–",
  };
  const row = (point) => cells(label(point), ...["suggested", "accepted", "merged", "rejected", "backlog"].map((name) => number(point[name])),
    point.median_seconds_to_decide == null ? "–" : duration(point.median_seconds_to_decide));
  return [
    h("dl.figures", Object.entries(figures).map(([name, value]) => h("div.card", h("dt.quiet", name), h("dd", value)))),
    h("div.columns",
      plot("Backlog", series("backlog"), { top: roundUp(most("backlog")), format: number }),
      plot("Acceptance", series("acceptance"), { top: 1, format: percent }),
      plot("Median time to decide", series("median_seconds_to_decide", unit), {
        top: roundUp(most("median_seconds_to_decide") / unit), format: (value) => `${+value.toFixed(1)} ${unitName}`,
      })),
    h("details", h("summary", "The same, as a table"),
      table("Figures over time", ["From", "Suggested", "Accepted", "Merged", "Rejected", "Backlog", "Time to decide"],
        h("tbody", points.toReversed().map(row)), "numbers")),
  ];
}

export default async function (main) {
  const body = h("div.stack");
  async function show(step) {
    const { points } = await get(`${mapRoute}/overview`, { step, steps: PERIODS[step].steps });
    fill(body, report(points, PERIODS[step]));
  }
  const { created_at } = await get(`${mapRoute}/settings`);
  const step = Date.now() - new Date(created_at) < DAY_MS ? "hour" : "day";
  const [counts] = await Promise.all([countsView(), show(step)]);
  const periods = choice({ "aria-label": "Period", onchange: reporting(({ target }) => show(target.value)) },
    { day: PERIODS.day.name, hour: PERIODS.hour.name }, step);
  fill(main, h("div.page", heading("Overview"), counts, h("div.row", h("h2.grow", "Suggestions and decisions"), periods), body));
}
