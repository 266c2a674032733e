import { post } from "../open/api.js";
import { mapRoute } from "./context.js";
import { h } from "./dom.js";
import { reporting, toast } from "./toast.js";

export const undo = (action) => post(`${mapRoute}/undo`, { action_id: action.action_id });

export const undoButton = (action, afterwards) => h("button", {
  onclick: reporting(async () => {
    await undo(action);
    toast("Undone.");
    await afterwards();
  }),
}, "Undo");
