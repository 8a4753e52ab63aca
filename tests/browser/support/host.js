// A plain file server, which compresses nothing and sends no header but the type.
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";

const TYPES = {
  ".html": "text/html",
  ".css": "text/css",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
};

/**
 * Serves a folder, and nothing outside `prefix`. `served` lists each `path` with its `bytes`.
 * Set `tamper` to change what a path gives: null is a 404, which comes with the folder's own 404.html.
 */
export async function startHost(folder, prefix) {
  const host = { served: [], tamper: (path, body) => body };

  const server = createServer(async (request, response) => {
    const path = new URL(request.url, "http://127.0.0.1").pathname.replace(/\/$/, "/index.html");
    const file = join(folder, path.slice(prefix.length));
    const found = path.startsWith(prefix) ? await readFile(file).catch(() => null) : null;
    const body = await host.tamper(path, found);

    host.served.push({ path, bytes: body?.length ?? 0 });
    const type = TYPES[extname(path)] ?? "application/octet-stream";
    if (body) response.writeHead(200, { "Content-Type": type }).end(body);
    else response.writeHead(404, { "Content-Type": TYPES[".html"] }).end(await readFile(join(folder, "404.html")));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  host.root = `http://127.0.0.1:${server.address().port}${prefix}`;
  host.stop = () => server.close().closeAllConnections();
  return host;
}
