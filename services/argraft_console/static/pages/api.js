// The OpenAPI document, to read.
import { apiUrl, get } from "../open/api.js";
import { fill, h } from "../parts/dom.js";
import { heading, tag } from "../parts/widgets.js";

const DEEPEST = 6;

/** A schema as a sketch of its JSON. */
function sketch(schema, schemas, depth = 0) {
  const inner = (part, deeper = 0) => sketch(part, schemas, depth + deeper);
  if (schema.$ref) {
    const name = schema.$ref.split("/").at(-1);
    return depth > DEEPEST ? name : inner(schemas[name]);
  }
  const forms = schema.anyOf ?? schema.oneOf;
  if (forms) return forms.map((form) => inner(form)).join(" | ");
  if (schema.enum || schema.const) return (schema.enum ?? [schema.const]).map((value) => `"${value}"`).join(" | ");
  if (schema.type === "array") return `[${inner(schema.items)}]`;
  if (!schema.properties) return schema.format ?? schema.type ?? "any";
  const indent = "  ".repeat(depth);
  const lines = Object.entries(schema.properties).map(([name, part]) => {
    const note = part.description ? `${indent}  // ${part.description.replaceAll("\n", " ")}\n` : "";
    return `${note}${indent}  ${name}${schema.required?.includes(name) ? "" : "?"}: ${inner(part, 1)}\n`;
  });
  return `{\n${lines.join("")}${indent}}`;
}

function operation(method, path, { description, parameters = [], requestBody, responses }, schemas) {
  const json = (title, part) => {
    const schema = part?.content?.["application/json"]?.schema;
    return schema && [h("h3", title), h("pre", sketch(schema, schemas))];
  };
  const [status, answer] = Object.entries(responses)[0];
  const given = parameters.map((one) => `${one.name}${one.required ? "" : "?"} (${one.in}): ${sketch(one.schema, schemas)}`);
  return h("details",
    h("summary", tag(method.toUpperCase(), method === "get" ? "neutral" : "accent"), " ", h("code", path)),
    h("div.stack", h("p", description),
      given.length > 0 && [h("h3", "Parameters"), h("pre", given.join("\n"))],
      json("Body", requestBody), json(`Answer, ${status}`, answer)));
}

export default async function (main) {
  const { info, paths, components } = await get("/openapi.json");
  const operations = Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, details]) => ({ path, method, details })));
  const subjects = Map.groupBy(operations, ({ details }) => details.tags[0]);
  fill(main, h("div.page.narrow",
    heading("REST API", h("a", { href: apiUrl("/openapi.json") }, "OpenAPI document")),
    h("p", info.description),
    h("pre", `curl -H "Authorization: Bearer $ARGRAFT_TOKEN" ${location.origin}${apiUrl("/status")}`),
    [...subjects].map(([subject, members]) => h("section.card", h("h2", subject),
      members.map(({ method, path, details }) => operation(method, path, details, components.schemas))))));
}
