// The dialog that sets up a connector, or changes one.
import { fill, h } from "./dom.js";
import { shorten } from "./format.js";
import { ask, choice, field } from "./forms.js";

export const KINDS = { discourse: "Discourse forum", feed: "Feed", webhook: "Outgoing webhook" };

const ADDRESS_HINTS = {
  discourse: "The forum's front page, such as https://forum.example.org",
  feed: "The RSS or Atom feed itself",
  webhook: "Where each event is sent",
};
const CHANNELS = { "": "Suggestions and map changes", suggestions: "Suggestions", "map-changes": "Map changes" };

/** A list of routes that can grow and shrink, and a function that reads it. */
function routeList(kind, maps, routes) {
  const titles = Object.fromEntries(maps.map(({ id, title }) => [id, shorten(title || id, 40)]));
  const readers = new Map();
  const line = ({ map_id, topic_id, category_id }) => {
    const source = choice({ "aria-label": "Source" }, { category_id: "Category", topic_id: "Topic" }, topic_id ? "topic_id" : "category_id");
    const number = h("input.grow", { type: "number", min: 1, required: true, "aria-label": "Number", placeholder: "Number", value: topic_id ?? category_id });
    const map = choice({ "aria-label": "Map", required: true }, { ...(map_id && { [map_id]: `${map_id} (deleted)` }), ...titles }, map_id);
    const element = h("div.row", kind === "discourse" && [source, number, "to"], map,
      kind !== "feed" && h("button", { type: "button", onclick: () => element.remove() }, "Remove"));
    readers.set(element, () => ({ map_id: map.value, ...(kind === "discourse" && { [source.value]: Number(number.value) }) }));
    return element;
  };
  const lines = fill(h("div.stack"), routes.map(line));
  const add = h("button", { type: "button", onclick: () => lines.append(line({})) }, kind === "discourse" ? "Add a route" : "Add a map");
  const hint = {
    discourse: "The number ends the address of a category or a topic. A topic's own route wins over its category's.",
    webhook: "With none, it tells of every map.",
  }[kind];
  return {
    element: h("fieldset.stack", h("legend", kind === "discourse" ? "Routes" : "Map"), lines,
      hint && [h("p.quiet.small", hint), h("div.row", add)]),
    read: () => [...lines.children].map((element) => readers.get(element)()),
  };
}

const keyFields = ({ setup, has_api_key }) => h("details", h("summary", "If the forum shows nothing to visitors"), h("div.stack",
  field("API key", h("input", { type: "password", name: "api_key", autocomplete: "new-password" }),
    has_api_key ? "Leave it empty to keep the present one. A new address needs it again." : "A read-only key is enough."),
  has_api_key && h("label.row", h("input", { type: "checkbox", name: "forget_key" }), "Remove the key"),
  field("API user", h("input", { name: "api_username", value: setup.api_username, placeholder: "system", autocomplete: "off" }))));

/** `save` gets the body of the request. */
export function askForConnector(title, verb, connector, maps, save) {
  const { kind, name, url, channels = [], poll_seconds = 300, routes = kind === "webhook" ? [] : [{}] } = connector.setup;
  const list = routeList(kind, maps, routes);
  const routesAtFirst = JSON.stringify(list.read());
  ask(title, [
    field("Name", h("input", { name: "name", required: true, maxlength: 100, value: name, autocomplete: "off" })),
    field("Address", h("input", { type: "url", name: "url", required: true, value: url, autocomplete: "off" }), ADDRESS_HINTS[kind]),
    list.element,
    kind === "webhook"
      ? field("Events", choice({ name: "channel" }, CHANNELS, channels.length === 1 ? channels[0] : ""))
      : field("Seconds between polls", h("input", { type: "number", name: "poll_seconds", min: 0, required: true, value: poll_seconds }),
        kind === "discourse" && "Polls find older posts, and what webhooks missed. 0 turns them off."),
    kind === "discourse" && keyFields(connector),
  ], verb, (values, edited) => {
    // A change sends only what was edited, so that it doesn't take back somebody else's.
    const { channel, api_key, forget_key, ...plain } = connector.id ? edited : values;
    return save({
      ...plain,
      routes: connector.id && JSON.stringify(list.read()) === routesAtFirst ? undefined : list.read(),
      channels: channel === undefined ? undefined : [channel].filter(Boolean),
      api_key: forget_key ? "" : api_key || undefined,
    });
  });
}
