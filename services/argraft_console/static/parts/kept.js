// Work that outlasts navigation and a reload. It stays in this tab, for this user and map, until they sign out.
import { mapId, userName } from "./context.js";

/** One named JSON value: `read()` gives it or `otherwise`, and `write(null)` forgets it. */
export function kept(name, otherwise = null) {
  const key = JSON.stringify([userName, mapId, name]);
  return {
    read: () => JSON.parse(sessionStorage.getItem(key)) ?? otherwise,
    write(value) {
      if (value == null) sessionStorage.removeItem(key);
      else sessionStorage.setItem(key, JSON.stringify(value));
    },
  };
}

export const forgetKept = () => sessionStorage.clear();
