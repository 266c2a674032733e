// A real OpenID provider on loopback. Its sign-in page takes any password, and "ann+a+b" is in groups a and b.
import { pathToFileURL } from "node:url";

const [entry, port, redirectUri] = process.argv.slice(2);
const { default: Provider } = await import(pathToFileURL(entry));

const provider = new Provider(`http://127.0.0.1:${port}`, {
  clients: [{ client_id: "argraft", client_secret: "secret-for-tests", redirect_uris: [redirectUri] }],
  pkce: { required: () => true },
  claims: { profile: ["preferred_username", "groups"] },
  findAccount(_, sub) {
    const [name, ...groups] = sub.split("+");
    return { accountId: sub, claims: () => ({ sub, preferred_username: name, groups }) };
  },
});
// Its pages would fetch a font.
provider.use(async (context, next) => {
  context.set("Content-Security-Policy", "default-src 'self' 'unsafe-inline'");
  await next();
});
provider.listen(Number(port), "127.0.0.1", () => process.stdout.write("ready\n"));
