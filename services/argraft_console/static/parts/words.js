// What the pages call things.
export const LANES = { new: "New", repeats: "Repeats", unsure: "Unsure", nowhere: "Fits nowhere" };
export const SIDES = { pro: "Pro: it supports the parent", con: "Con: it opposes the parent" };
export const ROLES = { moderator: "Moderator", contributor: "Contributor", "read-only": "Read-only", admin: "Admin" };

/** A new node's wording: the passage, free of its post's markup. */
export const wordingOf = ({ argument }) => argument.wording || argument.passage.text;

export const spaced = (name) => name.replaceAll("_", " ");

/** What became of a suggestion that is no longer pending. */
export const fate = (status, actor) =>
  status === "withdrawn" ? "Withdrawn: its post changed" : `${status[0].toUpperCase()}${status.slice(1)} by ${actor}`;
