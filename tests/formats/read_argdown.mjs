// Reads a JSON list of Argdown documents from standard input with the official parser, and prints what it saw.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const { ArgdownApplication, ParserPlugin, DataPlugin, ModelPlugin } = await import(pathToFileURL(process.argv[2]));
const app = new ArgdownApplication();
app.addPlugin(new ParserPlugin(), "parse");
app.addPlugin(new DataPlugin(), "model");
app.addPlugin(new ModelPlugin(), "model");

const seen = JSON.parse(readFileSync(0, "utf8")).map((input) => {
  const result = app.run({ input, process: ["parse", "model"], logLevel: "none" });
  const errors = [...(result.lexerErrors ?? []), ...(result.parserErrors ?? []), ...(result.exceptions ?? [])];
  return {
    errors: errors.map((error) => error.message),
    title: result.frontMatter?.title,
    texts: Object.fromEntries(
      Object.entries(result.statements ?? {}).map(([title, { members }]) => [
        title,
        members.filter((member) => !member.isReference).map((member) => member.text.trim()),
      ]),
    ),
    relations: (result.relations ?? []).map((each) => [each.from.title, each.to.title, each.relationType]),
  };
});
console.log(JSON.stringify(seen));
