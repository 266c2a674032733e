import { post } from "./api.js";

const form = document.querySelector("form");

function destination() {
  const next = new URL(new URLSearchParams(location.search).get("next") ?? "/", location.origin);
  return next.origin === location.origin ? next.href : "/";
}

async function signIn(credential) {
  try {
    await post("/session", credential);
    location.replace(destination());
  } catch (failure) {
    form.querySelector("[role=alert]").textContent = failure.message;
  }
}

// A browser never sends the fragment, so the link's token reaches no log.
function followLink() {
  const token = new URLSearchParams(location.hash.slice(1)).get("token");
  if (!token) return;
  history.replaceState(null, "", location.pathname + location.search);
  signIn({ token });
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  const { name, password } = Object.fromEntries(new FormData(form));
  signIn(name ? { name, password } : { token: password });
});
addEventListener("hashchange", followLink);
followLink();
