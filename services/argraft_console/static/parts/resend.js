// Changes that must take effect once. Each carries a `request_id`, and the server answers a repeat as it did the first.
import { Failure, post } from "../open/api.js";

const WAITS_MS = [300, 1000];
const UNANSWERED = [0, 502, 504];

/** The ids of requests whose fate is unknown, so that a person who tries again sends the same one. */
const unanswered = new Map();

// crypto.randomUUID is missing on plain HTTP.
const newId = () => crypto.getRandomValues(new BigUint64Array(2)).join("-");

/** Like `post`, but it sends again when no answer comes. If none ever does, its failure has the status 0. */
export async function postOnce(route, body) {
  const request = JSON.stringify([route, body]);
  const request_id = unanswered.get(request) ?? newId();
  unanswered.set(request, request_id);
  for (const wait of [0, ...WAITS_MS]) {
    if (wait) await new Promise((resume) => setTimeout(resume, wait));
    try {
      const answer = await post(route, { ...body, request_id });
      unanswered.delete(request);
      return answer;
    } catch (failure) {
      if (!UNANSWERED.includes(failure.status)) throw failure;
    }
  }
  throw new Failure("No answer came, so this may or may not be saved. Trying again is safe.", 0);
}
