// Requests whose body or answer is a file.
import { apiUrl, Failure, failureOf } from "../open/api.js";

/** A list in `query` repeats its name. A failure carries the refusal's JSON as `answer`. */
export async function transfer(method, route, query, body) {
  const given = Object.entries(query).flatMap(([name, value]) => [value].flat().map((each) => [name, each]));
  const address = `${apiUrl(route)}?${new URLSearchParams(given.filter(([, value]) => value !== ""))}`;
  const headers = { "X-CSRF-Token": document.body.dataset.csrf };
  const response = await fetch(address, { method, headers, body }).catch(() => {
    throw new Failure("The server can't be reached, or the file is too large or has changed on disk.", 0);
  });
  if (response.ok) return response;
  const answer = await response.clone().json().catch(() => ({}));
  throw Object.assign(await failureOf(response), { answer });
}

export const upload = async (method, route, file, query) =>
  (await transfer(method, route, { ...query, name: file.name }, file)).json();
