// The map as a picture. Only what is in the frame is in the page, so its size costs nothing.
import { takesSides } from "./consequences.js";
import { countWords, isSaid } from "../counts/figures.js";
import { fill, h, svg } from "../parts/dom.js";
import { percent } from "../parts/format.js";
import { Camera } from "./camera.js";
import { ancestors, BOX, grow, layOut } from "./layout.js";

const WIDEST_LEVEL_AT_FIRST = 16;

const commentsIn = ({ confirmed, matched }) => confirmed + matched;

export class Picture {
  nodes = new Map();
  selected = null;
  /** Candidates by node id. */
  candidates = new Map();
  found = new Set();
  /** How many say each node, by its id, the most said first. */
  support = new Map();
  #unfolded = new Set();
  #shown = [];
  #boxes = new Map();
  #edges = svg("path");
  #tree = h("div", { role: "presentation" });
  #scene = h("div.scene", svg("svg", { "aria-hidden": "true" }, this.#edges), this.#tree);
  #painting = 0;

  constructor(onSelect) {
    this.onSelect = onSelect;
    this.element = h("div.picture", {
      role: "tree", tabindex: 0, "aria-label": "The map", onkeydown: (event) => this.#press(event),
    }, this.#scene);
    this.camera = new Camera(this.element, () => {
      this.#painting ||= requestAnimationFrame(() => this.#paint());
    });
  }

  /** Show these nodes, keeping what is unfolded and selected. */
  load(records) {
    this.nodes = grow(records);
    this.root = this.nodes.get(records.find((record) => record.parent_id == null).id);
    this.selected = this.nodes.get(this.selected?.id) ?? null;
    this.redraw();
  }

  showSupport(support) {
    const said = support.filter(isSaid);
    if (JSON.stringify(said) === JSON.stringify([...this.support.values()])) return;
    this.support = new Map(said.map((each) => [each.node_id, each]));
    this.redraw();
  }

  /** Unfold as many whole levels as are easy to read. */
  unfoldTop() {
    let level = [this.root];
    do {
      for (const node of level) this.#unfolded.add(node.id);
      level = level.flatMap((node) => node.children);
    } while (level.length && level.flatMap((node) => node.children).length <= WIDEST_LEVEL_AT_FIRST);
    this.redraw();
  }

  unfoldAll(open) {
    this.#unfolded = new Set(open ? this.nodes.keys() : [this.root.id]);
    this.redraw();
    this.fit();
  }

  unfoldTo(nodes) {
    for (const above of nodes.flatMap(ancestors)) this.#unfolded.add(above.id);
    this.redraw();
  }

  fit(around = this.root) {
    this.camera.fit(...this.#size(), around.y + BOX.height / 2);
  }

  fitAll() {
    this.camera.fitAll(...this.#size());
  }

  #size() {
    const most = (axis) => this.#shown.reduce((most, node) => Math.max(most, node[axis]), 0);
    return [most("x") + BOX.width, most("y") + BOX.height];
  }

  select(node) {
    this.selected = node;
    this.unfoldTo([node]);
    const { left, top, right, bottom } = this.camera.view;
    if (this.camera.comeClose() || node.x < left || node.y < top || node.x + BOX.width > right || node.y + BOX.height > bottom) {
      this.camera.centre(node.x + BOX.width / 2, node.y + BOX.height / 2);
    }
    return this.onSelect(node);
  }

  redraw() {
    this.#shown = layOut(this.root, this.#unfolded);
    this.#boxes.clear();
    this.camera.moved();
  }

  #fold(node) {
    const before = node.y;
    if (!this.#unfolded.delete(node.id)) this.#unfolded.add(node.id);
    this.redraw();
    // The node stays under the pointer.
    this.camera.y -= (node.y - before) * this.camera.scale;
  }

  #press(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const node = this.selected ?? this.root;
    const open = this.#unfolded.has(node.id) && node.children.length;
    const column = this.#shown.filter((other) => other.depth === node.depth);
    const go = (target) => this.select((this.selected && target) || node);
    const action = {
      ArrowUp: () => go(column[column.indexOf(node) - 1]),
      ArrowDown: () => go(column[column.indexOf(node) + 1]),
      ArrowLeft: () => (open ? this.#fold(node) : go(node.parent)),
      ArrowRight: () => (open || !node.children.length ? go(node.children[0]) : this.#fold(node)),
      "+": () => this.camera.zoom(1.25),
      "-": () => this.camera.zoom(0.8),
      0: () => this.fitAll(),
    }[event.key];
    if (!action) return;
    event.preventDefault();
    action();
  }

  #paint() {
    this.#painting = 0;
    const { x, y, scale, scaleX, far, view } = this.camera;
    const meets = (left, top, right, bottom) =>
      right >= view.left && left <= view.right && bottom >= view.top && top <= view.bottom;
    const boxes = new Map();
    const edges = [];
    const pixels = new Set();
    for (const node of this.#shown) {
      // From far away many nodes fall on one pixel, which one of them is enough to fill.
      const pixel = `${node.depth} ${Math.round(node.y * scale)}`;
      if (pixels.has(pixel) && node !== this.selected) continue;
      pixels.add(pixel);
      if (node === this.selected || meets(node.x, node.y, node.x + BOX.width, node.y + BOX.height)) {
        boxes.set(node, this.#boxes.get(node) ?? this.#box(node));
      }
      const { parent } = node;
      if (parent && meets(parent.x, Math.min(parent.y, node.y), node.x, Math.max(parent.y, node.y) + BOX.height)) {
        const [from, to] = [parent.y + BOX.height / 2, node.y + BOX.height / 2];
        edges.push(`M${parent.x + BOX.width} ${from}H${node.x - 16}V${to}H${node.x}`);
      }
    }
    const unchanged = boxes.size === this.#tree.children.length && [...boxes.keys()].every((node) => this.#boxes.has(node));
    if (!unchanged) fill(this.#tree, [...boxes.values()]);
    this.#boxes = boxes;
    this.#edges.setAttribute("d", edges.join(""));
    this.#scene.style.transform = `translate(${x}px, ${y}px) scale(${scaleX}, ${scale})`;
    this.#scene.style.setProperty("--pixel", `${1 / scale}px`);
    this.#scene.classList.toggle("far", far);
    this.element.ariaActiveDescendantElement = boxes.get(this.selected) ?? null;
  }

  #box(node) {
    const candidate = this.candidates.get(node.id);
    const support = this.support.get(node.id);
    const [most] = this.support.values();
    const open = this.#unfolded.has(node.id);
    const fold = (event) => {
      event.stopPropagation();
      this.#fold(node);
    };
    const role = node.relation && (takesSides(node.parent) ? node.relation : "proposal");
    const classes = [role ?? "thesis", candidate && "candidate", support && "said", this.found.has(node.id) && "found"];
    return h(["div.node", ...classes.filter(Boolean)].join("."), {
      role: "treeitem",
      "aria-level": node.depth + 1,
      "aria-selected": String(node === this.selected),
      "aria-expanded": node.children.length > 0 && String(open),
      title: node.text,
      "--x": `${node.x}px`, "--y": `${node.y}px`, "--width": `${BOX.width}px`, "--height": `${BOX.height}px`,
      "--share": candidate?.score,
      "--said": support && Math.min(1, commentsIn(support) / commentsIn(most)),
      onclick: () => this.select(node),
    },
      h("span.clamp", role && h("b", `${role} `), node.automatic && h("i.quiet", "automatic "), node.text),
      candidate && h("span.share", percent(candidate.score)),
      support && h("span.people", { title: "Comments that say this itself" }, countWords(support)),
      node.children.length > 0 && h("span.fold", { "aria-hidden": "true", onclick: fold }, open ? "−" : node.children.length));
  }
}
