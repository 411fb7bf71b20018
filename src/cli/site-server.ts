import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer, type RequestListener, type Server } from 'node:http';
import { join } from 'node:path';
import sirv from 'sirv';
import { Problem } from '../files/problem.ts';
import { errorCodeOf } from './system-error.ts';

function siteListener(folder: string): RequestListener {
  // `dev` looks on disk at each request, so a new build is served without a restart.
  const serveFile = sirv(folder, { dev: true, etag: true });
  return (request, response) => {
    if (request.method !== 'GET' && request.method !== 'HEAD') {
      response.writeHead(405, { Allow: 'GET, HEAD' }).end();
      return;
    }
    // Every file is small enough to send whole, and sirv throws on a range that runs backwards.
    delete request.headers.range;
    response.setHeader('X-Content-Type-Options', 'nosniff');
    serveFile(request, response);
  };
}

function listeningProblem(error: unknown, host: string, port: string): unknown {
  switch (errorCodeOf(error)) {
    case 'EADDRINUSE':
      return new Problem('cli.port-in-use', { port });
    case 'EACCES':
      return new Problem('cli.port-forbidden', { port });
    case 'EADDRNOTAVAIL':
    case 'EAFNOSUPPORT':
    case 'EAI_AGAIN':
    case 'EINVAL':
    case 'ENOTFOUND':
      return new Problem('cli.unknown-host', { host });
    default:
      return error;
  }
}

/** Serves a built site, and resolves once it is listening. */
export async function serveSite(folder: string, host: string, port: number): Promise<Server> {
  if (!existsSync(join(folder, 'index.html'))) throw new Problem('cli.not-built');
  const server = createServer(siteListener(folder));
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    throw listeningProblem(error, host, String(port));
  }
  return server;
}
