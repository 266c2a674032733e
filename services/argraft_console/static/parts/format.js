import { h } from "./dom.js";

export const number = (value) => value.toLocaleString("en");
export const count = (value, noun) => `${number(value)} ${noun}${value === 1 ? "" : "s"}`;
export const percent = (share) => (share > 0 && share < 0.005 ? "<1%" : `${Math.round(share * 100)}%`);

export function shorten(text, most) {
  const characters = [...text];
  return characters.length > most ? `${characters.slice(0, most - 1).join("").trimEnd()}…` : text;
}

export const quoted = (text, most = 80) => `“${shorten(text, most)}”`;

export function duration(seconds) {
  if (seconds < 90) return `${Math.round(seconds)} s`;
  if (seconds < 5400) return `${Math.round(seconds / 60)} min`;
  return seconds < 172800 ? `${Math.round(seconds / 3600)} h` : `${Math.round(seconds / 86400)} days`;
}

export function when(time) {
  if (!time) return null;
  const date = new Date(time);
  const seconds = (Date.now() - date) / 1000;
  const recent = seconds < 90 ? "just now" : `${duration(seconds)} ago`;
  const words = seconds > -90 && seconds < 604800 ? recent : date.toLocaleDateString("en", { dateStyle: "medium" });
  return h("time", { datetime: time, title: date.toLocaleString() }, words);
}
