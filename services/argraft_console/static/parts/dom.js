// The one way that pages make elements. A string is always a text node, so users' text can't become markup.

function build(create, selector, rest) {
  const [tag, ...classes] = selector.split(".");
  const element = create(tag);
  if (classes.length) element.setAttribute("class", classes.join(" "));
  const attributes = rest[0]?.constructor === Object ? rest.shift() : {};
  for (const [name, value] of Object.entries(attributes)) {
    if (value == null || value === false) continue;
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name.startsWith("--")) element.style.setProperty(name, value);
    else element.setAttribute(name, value === true ? "" : value);
  }
  return fill(element, rest);
}

/** h("a.quiet", { href, onclick, "--share": 0.4 }, ...children) */
export const h = (selector, ...rest) => build((tag) => document.createElement(tag), selector, rest);

export const svg = (selector, ...rest) =>
  build((tag) => document.createElementNS("http://www.w3.org/2000/svg", tag), selector, rest);

/** Replace an element's children. Lists are flattened, and null, false and "" are left out. */
export function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter((child) => child || child === 0));
  return element;
}

/** A link that came with a post or a map. Only a web address is ever a link. */
export function outsideLink(url, label) {
  const address = URL.canParse(url ?? "") ? new URL(url) : null;
  if (!["http:", "https:"].includes(address?.protocol)) return null;
  return h("a", { href: address.href, target: "_blank", rel: "noopener noreferrer", title: address.href }, label);
}
