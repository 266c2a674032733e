// The REST API, as the pages call it.
import { refusalWords } from "./messages.js";

/** Its message is for a person. `link`, a { label, href }, leads on from it. */
export class Failure extends Error {
  constructor(message, status, link) {
    super(message);
    Object.assign(this, { status, link });
  }
}

/** The Failure of an answer that is no success. */
export async function failureOf(response) {
  const answer = await response.json().catch(() => null);
  const { message, link } = refusalWords(response.status, answer);
  return new Failure(message, response.status, link);
}

/** A tagged template that escapes each id in a path: path`/maps/${id}`. */
export const path = (parts, ...ids) => String.raw(parts, ...ids.map(encodeURIComponent));

export function withQuery(address, query = {}) {
  const given = Object.entries(query).filter(([, value]) => value != null && value !== "");
  return given.length ? `${address}?${new URLSearchParams(given)}` : address;
}

export const apiUrl = (route, query) => withQuery(`/api/v1${route}`, query);

export async function send(method, route, body, query) {
  const unreachable = () => {
    throw new Failure("The server can't be reached. Try again in a moment.", 0);
  };
  const response = await fetch(apiUrl(route, query), {
    method,
    headers: { "Content-Type": "application/json", "X-CSRF-Token": document.body.dataset.csrf ?? "" },
    body: body === undefined ? undefined : JSON.stringify(body),
  }).catch(unreachable);
  if (!response.ok) throw await failureOf(response);
  const text = await response.text().catch(unreachable);
  return text ? JSON.parse(text) : null;
}

export const get = (route, query) => send("GET", route, undefined, query);
export const post = (route, body) => send("POST", route, body);
