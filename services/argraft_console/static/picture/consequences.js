// What an edit would do to the rest of the map, said before it is made. Nodes are the picture's.
import { isOpenMap } from "../parts/context.js";
import { h } from "../parts/dom.js";
import { count, quoted } from "../parts/format.js";
import { sideTag } from "../parts/widgets.js";

const MOST_LISTED = 5;

/** Nothing is for or against an open question or a theme. */
export const takesSides = (parent) => !isOpenMap || Boolean(parent.relation);

export const opposite = (side) => (side === "con" ? "pro" : "con");
const below = (node) => node.children.flatMap((child) => [child, ...below(child)]);

/** The side to the thesis of what stands on `side` of `parent`: what attacks an attack supports. */
const stance = (parent, side) => (parent ? stance(parent.parent, parent.relation === "con" ? opposite(side) : side) : side);
const stanceOf = (node) => stance(node.parent, node.relation ?? "pro");

/** `turn(node)` gives its old and new side. */
const sideChanges = (nodes, toWhat, turn) => nodes.length
  ? [h("p", h("strong", `${count(nodes.length, "node")} will change sides ${toWhat}:`)),
    h("ul.small", nodes.slice(0, MOST_LISTED).map((node) => {
      const [was, now] = turn(node);
      return h("li", sideTag(was), " → ", sideTag(now), " ", quoted(node.text));
    }), nodes.length > MOST_LISTED && h("li.quiet", `and ${nodes.length - MOST_LISTED} more`))]
  : h("p", "No node changes sides.");

const turnToThesis = (nodes) => sideChanges(nodes, "to the thesis", (node) => [stanceOf(node), opposite(stanceOf(node))]);

export function ofMove(node, parent, side) {
  const branch = below(node);
  const role = takesSides(parent) ? side : `a ${node.relation ? "proposal" : "theme"} under`;
  return [
    h("p", `It becomes ${role} ${quoted(parent.text)}`, branch.length ? `, and takes ${count(branch.length, "node")} along.` : "."),
    !isOpenMap && turnToThesis(stance(parent, side) === stanceOf(node) ? [] : [node, ...branch]),
  ];
}

export function ofMerge(node, heir) {
  const branch = below(node);
  const crosses = stanceOf(heir) !== stanceOf(node);
  return [
    h("p", `This node goes. Its sources${branch.length ? ` and the ${count(branch.length, "node")} under it` : ""} pass to ${quoted(heir.text)}.`),
    crosses && h("p", h("strong", "That node is on the other side of the thesis.")),
    turnToThesis(crosses ? branch : []),
  ];
}

export function ofRemoval(node, keepChildren) {
  const { length } = below(node);
  if (!keepChildren) return h("p", h("strong", `This removes ${count(length + 1, "node")}`), length ? `: this one, and ${length} under it.` : ".");
  return [
    h("p", `This removes 1 node. ${count(node.children.length, "node")} will move up to ${quoted(node.parent.text)}.`),
    sideChanges(node.relation === "con" ? node.children : [], "to suit the new parent", ({ relation }) => [relation, opposite(relation)]),
  ];
}

export const sizeOfBranch = (node) => below(node).length;
