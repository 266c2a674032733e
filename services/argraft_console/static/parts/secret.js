import { h } from "./dom.js";
import { tell } from "./forms.js";

export const showSecret = (title, secret, advice) => tell(title, h("pre.secret", secret), h("p.quiet", advice));
