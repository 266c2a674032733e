// A post's text with spans marked. Offsets count code points, where JavaScript counts UTF-16 units.
import { h } from "./dom.js";

/** `spans` are { start, end, kind }. Where they overlap, the later one shows. */
export function markedText(text, spans) {
  const characters = [...text];
  const edges = new Set([0, characters.length, ...spans.flatMap((span) => [span.start, span.end])]);
  const cuts = [...edges].sort((one, other) => one - other);
  return cuts.slice(1).map((end, place) => {
    const start = cuts[place];
    const piece = characters.slice(start, end).join("");
    const span = spans.findLast((span) => span.start <= start && end <= span.end);
    return span ? h(`mark.${span.kind}`, piece) : piece;
  });
}

export const spansOf = (argument) => [
  ...argument.evidence.map((evidence) => ({ ...evidence, kind: "evidence" })),
  { ...argument.passage, kind: "passage" },
  { start: argument.start, end: argument.end, kind: "claim" },
];

/** The offsets of what is selected inside `element`, less the space around it, or null. */
export function selectedSpan(element) {
  const selection = getSelection();
  if (selection.isCollapsed || !selection.containsNode(element, true)) return null;
  const range = selection.getRangeAt(0);
  const upTo = (node, offset, otherwise) => {
    if (!element.contains(node)) return otherwise;
    const before = new Range();
    before.setStart(element, 0);
    before.setEnd(node, offset);
    return before.toString();
  };
  const before = upTo(range.startContainer, range.startOffset, "");
  const chosen = upTo(range.endContainer, range.endOffset, element.textContent).slice(before.length);
  const text = chosen.trim();
  const start = [...before].length + chosen.indexOf(text);
  return text ? { text, start, end: start + [...text].length } : null;
}
