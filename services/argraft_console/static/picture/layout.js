// Where each unfolded node stands: a column for each depth, a row for each leaf, a parent beside its children.

export const BOX = { width: 250, height: 58 };
const STEP = { x: 290, y: 66 };

/** Gives each node `parent` and `children` (pro first), and returns them by id. */
export function grow(records) {
  const nodes = new Map(records.map((record) => [record.id, { ...record, children: [] }]));
  for (const node of nodes.values()) {
    node.parent = nodes.get(node.parent_id);
    node.parent?.children.push(node);
  }
  for (const { children } of nodes.values()) {
    children.sort((one, other) => (one.relation === "con") - (other.relation === "con"));
  }
  return nodes;
}

/** From the root down to the node's parent. */
export const ancestors = (node) => (node.parent ? [...ancestors(node.parent), node.parent] : []);

/** Sets `x` and `y` on the nodes that show, and returns them in reading order. */
export function layOut(root, unfolded) {
  const shown = [];
  let rows = 0;
  (function place(node, depth) {
    shown.push(node);
    const children = unfolded.has(node.id) ? node.children : [];
    for (const child of children) place(child, depth + 1);
    node.depth = depth;
    node.x = depth * STEP.x;
    node.y = children.length ? (children[0].y + children.at(-1).y) / 2 : rows++ * STEP.y;
  })(root, 0);
  return shown;
}
