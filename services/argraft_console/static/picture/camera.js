// Pans and zooms by dragging, the wheel and pinching.

const SCALE = { least: 0.2, legible: 0.85, most: 1.6 };
const MARGIN = 20;
const DRAG_PIXELS = 4;

export class Camera {
  x = 0;
  y = 0;
  scale = 1;
  #pointers = new Map();
  #travelled = 0;

  constructor(frame, moved) {
    this.frame = frame;
    this.moved = moved;
    frame.addEventListener("pointerdown", (event) => {
      this.#pointers.set(event.pointerId, event);
      this.#travelled = 0;
    });
    addEventListener("pointermove", (event) => this.#drag(event));
    for (const end of ["pointerup", "pointercancel"]) {
      addEventListener(end, (event) => this.#pointers.delete(event.pointerId));
    }
    // The end of a drag is no click.
    frame.addEventListener("click", (event) => this.#travelled > DRAG_PIXELS && event.stopPropagation(), true);
    frame.addEventListener("wheel", (event) => {
      event.preventDefault();
      if (event.ctrlKey) this.zoom(Math.exp(-Math.max(-30, Math.min(30, event.deltaY)) / 150), event);
      else this.#pan(-event.deltaX, -event.deltaY);
    }, { passive: false });
    new ResizeObserver(moved).observe(frame);
  }

  /** The part of the picture that is in the frame. */
  get view() {
    const [left, top] = [-this.x / this.scale, -this.y / this.scale];
    const { clientWidth, clientHeight } = this.frame;
    return { left, top, right: left + clientWidth / this.scale, bottom: top + clientHeight / this.scale };
  }

  zoom(factor, pointer) {
    const box = this.frame.getBoundingClientRect();
    const [x, y] = pointer ? [pointer.clientX - box.left, pointer.clientY - box.top] : [box.width / 2, box.height / 2];
    const change = Math.min(SCALE.most, Math.max(SCALE.least, this.scale * factor)) / this.scale;
    this.scale *= change;
    this.#pan((x - this.x) * (1 - change), (y - this.y) * (1 - change));
  }

  centre(x, y) {
    this.x = this.frame.clientWidth / 2 - x * this.scale;
    this.y = this.frame.clientHeight / 2 - y * this.scale;
    this.moved();
  }

  /** Show as much of a width and height as stays legible, from the left, around the row at `y`. */
  fit(width, height, y) {
    const { clientWidth, clientHeight } = this.frame;
    const fitting = Math.min(1, (clientWidth - 2 * MARGIN) / width, (clientHeight - 2 * MARGIN) / height);
    this.scale = Math.max(SCALE.legible, fitting);
    this.centre(width / 2, height * this.scale < clientHeight ? height / 2 : y);
    this.x = Math.max(MARGIN, this.x);
    const overflow = height * this.scale - clientHeight;
    if (overflow > 0) this.y = Math.min(MARGIN, Math.max(-overflow - MARGIN, this.y));
  }

  #pan(x, y) {
    this.x += x;
    this.y += y;
    this.moved();
  }

  #drag(event) {
    const last = this.#pointers.get(event.pointerId);
    if (!last) return;
    this.#pointers.set(event.pointerId, event);
    const [x, y] = [event.clientX - last.clientX, event.clientY - last.clientY];
    this.#travelled += Math.hypot(x, y);
    const other = [...this.#pointers.values()].find((pointer) => pointer.pointerId !== event.pointerId);
    if (!other) return this.#pan(x, y);
    const apart = (one) => Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY) || 1;
    this.zoom(apart(event) / apart(last), other);
  }
}
