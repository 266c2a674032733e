// Pans and zooms by dragging, the wheel and pinching.

const SCALE = { least: 0.2, far: 0.3, legible: 0.85, most: 1.6 };
const MARGIN = 20;
const DRAG_PIXELS = 4;

export class Camera {
  x = 0;
  y = 0;
  scale = 1;
  /** The scales at which the whole picture last fitted, where those are below the usual least. */
  #least = { x: SCALE.least, y: SCALE.least };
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

  /** A large map is far taller than wide, so from afar it is squeezed in height alone. */
  get scaleX() {
    return Math.max(this.scale, this.#least.x);
  }

  /** Too small to read. */
  get far() {
    return this.scale < SCALE.far;
  }

  /** The part of the picture that is in the frame. */
  get view() {
    const [left, top] = [-this.x / this.scaleX, -this.y / this.scale];
    const { clientWidth, clientHeight } = this.frame;
    return { left, top, right: left + clientWidth / this.scaleX, bottom: top + clientHeight / this.scale };
  }

  zoom(factor, pointer) {
    const box = this.frame.getBoundingClientRect();
    const [x, y] = pointer ? [pointer.clientX - box.left, pointer.clientY - box.top] : [box.width / 2, box.height / 2];
    const { scale, scaleX } = this;
    this.scale = Math.min(SCALE.most, Math.max(this.#least.y, scale * factor));
    this.#pan((x - this.x) * (1 - this.scaleX / scaleX), (y - this.y) * (1 - this.scale / scale));
  }

  /** Make the words legible, if they are too small to show. True if they were. */
  comeClose() {
    const { far } = this;
    if (far) this.scale = SCALE.legible;
    return far;
  }

  /** Show all of a width and height, however small that makes it. */
  fitAll(width, height) {
    const fitting = (room, size) => Math.min(1, (room - 2 * MARGIN) / size);
    const across = fitting(this.frame.clientWidth, width);
    this.scale = Math.min(across, fitting(this.frame.clientHeight, height));
    this.#least = { x: Math.min(across, this.far ? SCALE.far : SCALE.least), y: Math.min(this.scale, SCALE.least) };
    this.centre(width / 2, height / 2);
  }

  centre(x, y) {
    this.x = this.frame.clientWidth / 2 - x * this.scaleX;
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
