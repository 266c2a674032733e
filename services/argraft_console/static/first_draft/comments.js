// The place to drop a file of comments, which is previewed before it is sent.
import { consequences, postsPreview } from "../files/posts_preview.js";
import { fileForm } from "../files/file_form.js";
import { mapId } from "../parts/context.js";

export const commentsForm = (onSent) => fileForm({
  label: "A file of comments",
  hint: "Drop it here or choose it: a spreadsheet, CSV or JSON, or an export of Polis, Decidim, Reddit or Discourse.",
  verb: "Send",
  open: (file) => postsPreview(file, () => mapId),
  warn: consequences,
  send: async (preview, confirmed) => onSent(await preview.send(confirmed)),
});
