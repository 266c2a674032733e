// The REST API, as the pages call it.

export class Failure extends Error {
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

/** A tagged template that escapes each id in a path: path`/maps/${id}`. */
export const path = (parts, ...ids) => String.raw(parts, ...ids.map(encodeURIComponent));

export function withQuery(address, query = {}) {
  const given = Object.entries(query).filter(([, value]) => value != null && value !== "");
  return given.length ? `${address}?${new URLSearchParams(given)}` : address;
}

export const apiUrl = (route, query) => withQuery(`/api/v1${route}`, query);

export async function send(method, route, body, query) {
  let response;
  try {
    response = await fetch(apiUrl(route, query), {
      method,
      headers: { "Content-Type": "application/json", "X-CSRF-Token": document.body.dataset.csrf ?? "" },
      body: body === undefined ? undefined : JSON.stringify(body),
    });
  } catch {
    throw new Failure("The server can't be reached. Try again in a moment.", 0);
  }
  const answer = await response.json().catch(() => null);
  if (response.ok) return answer;
  throw new Failure(answer?.detail ?? `The server answered ${response.status}.`, response.status);
}

export const get = (route, query) => send("GET", route, undefined, query);
export const post = (route, body) => send("POST", route, body);
