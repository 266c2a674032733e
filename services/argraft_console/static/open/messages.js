// The API gives a fault's cause, and a code for its kind. Its remedy is for somebody at a shell, so a page has its own.

const gone = (noun) => `That ${noun} is no longer in the map.`;
const stale = (noun) => `That ${noun} is gone: load the page again.`;

/** In place of a cause that names an id. */
const CAUSES = {
  no_map: "There is no such map.",
  no_node: gone("node"),
  no_suggestion: gone("suggestion"),
  no_post: gone("post"),
  no_action: gone("action"),
  no_dead_letter: stale("dead letter"),
  no_token: stale("token"),
  no_connector: stale("connector"),
  node_merged: "That node was merged into another.",
  node_removed: "That node was removed.",
  branch_changed: "What is under that node changed since you saw it: look at it again.",
  changed_since: "This can't be undone: one of its nodes has changed since.",
  map_id_taken: "A map has this id already: choose another.",
  csrf: "You have signed in anew since this page was opened.",
  server_fault: "Something went wrong on the server. Try again, and tell an admin if it goes on.",
};

/** Those that are followed under “If the file is read wrongly”. */
export const READING_REMEDIES = {
  not_text: "If it is one, choose its encoding below.",
  encoding: "If letters look wrong, choose the encoding below.",
  sheet: "Name the sheet to read below.",
  date_order: "Choose the order of dates below.",
  format: "Choose below what to read it as.",
  label: "Say below which words mean pro and con.",
};

const REMEDIES = {
  ...READING_REMEDIES,
  column: "Choose it below.",
  sides: "Give each a side, or choose the column of sides below.",
  rounded_ids: "Export the file again with that column as text, or choose no column for the id below.",
  in_doubt: "Give the file a source of its own, or preview it again and confirm.",
  past_retention: "An admin can lengthen the map's period in its settings.",
  role: "An admin can change that.",
  setting: "Ask whoever runs the server.",
};

/** All of the words, as a sentence. */
export function sentence(words) {
  const quoted = words.replace(/`([^`]*)`/g, "“$1”");
  // A cause may begin with a user's name, which keeps its letters.
  const opened = / has already | points? since you saw/.test(quoted) ? quoted : quoted.replace(/^[a-z]/, (first) => first.toUpperCase());
  return /[.!?]$/.test(opened) ? opened : `${opened}.`;
}

/** An error or a note, for a person at a page. */
export const worded = ({ cause, code }) => [CAUSES[code] ?? sentence(cause), REMEDIES[code]].filter(Boolean).join(" ");

/** The `message` for an answer that is no success, and the `link` that leads on from it, if one does. */
export function refusalWords(status, fault) {
  const here = location.pathname + location.search;
  if (status === 401 && location.pathname !== "/sign-in") {
    return { message: "You are signed out.", link: { label: "Sign in", href: `/sign-in?${new URLSearchParams({ next: here })}` } };
  }
  // An outage's cause names services and addresses.
  if (!fault?.cause || status === 503) return { message: "Part of Argraft is not answering. Try again in a moment, and tell an admin if it goes on." };
  const links = { csrf: { label: "Load the page again", href: here }, no_map: { label: "All maps", href: "/maps" } };
  return { message: worded(fault), link: links[fault.code] };
}
