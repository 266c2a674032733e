// A blocking script, not a module: the theme must be set before the first paint.
document.documentElement.dataset.theme = localStorage.getItem("theme") ?? "";
