import { Buffer } from 'node:buffer';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { URL } from 'node:url';

const CLAIMS = Buffer.from(JSON.stringify({ scp: 'Actions.Results:run:job' })).toString('base64url');

/**
 * The artifacts of one workflow run, on loopback. As on GitHub, a name can be used once, and an artifact is listed
 * once it is finalized. `fault` is `none`, `silent`, `broken`, `damaged`, or `no-pages` to refuse what is not a zip.
 */
export async function artifactService() {
  const service = { fault: 'none', artifacts: [] };
  const { artifacts } = service;
  const urlOf = (name) =>
    `${origin}/account/container/${artifacts.findIndex((artifact) => artifact.name === name)}?sig=signed-secret`;

  const calls = {
    CreateArtifact({ name, mime_type: type }) {
      if (artifacts.some((artifact) => artifact.name === name)) return [409, { msg: 'the name is in use' }];
      if (service.fault === 'no-pages' && type !== 'application/zip') return [400, { msg: 'zips only' }];
      artifacts.push({ name, type, data: Buffer.alloc(0) });
      return [200, { ok: true, signed_upload_url: urlOf(name) }];
    },
    FinalizeArtifact({ name, hash }) {
      const index = artifacts.findIndex((artifact) => artifact.name === name);
      Object.assign(artifacts[index], { id: index + 1, digest: hash });
      return [200, { ok: true, artifact_id: String(index + 1) }];
    },
    ListArtifacts({ id_filter: wanted }) {
      const found = artifacts.filter(({ id }) => id && (!wanted || id === Number(wanted)));
      return [200, { artifacts: found.map(({ name, id, digest }) => ({ name, database_id: id, digest })) }];
    },
    GetSignedArtifactURL: ({ name }) => [200, { signed_url: urlOf(name) }],
  };

  const server = createServer(async (request, response) => {
    const body = await buffer(request);
    if (service.fault === 'silent') return;
    const { pathname, searchParams } = new URL(request.url, origin);
    const last = pathname.split('/').at(-1);
    if (pathname.startsWith('/twirp/')) {
      const [status, json] =
        service.fault === 'broken' ? [400, { msg: 'out of order' }] : calls[last](JSON.parse(body));
      return response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(json));
    }
    const artifact = artifacts[last];
    if (searchParams.get('comp') === 'block') artifact.data = Buffer.concat([artifact.data, body]);
    if (request.method === 'PUT') return response.writeHead(201).end();
    if (service.fault === 'damaged') return response.end('not the artifact');
    response.writeHead(200, { 'content-type': artifact.type }).end(artifact.data);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const origin = `http://127.0.0.1:${server.address().port}`;
  return Object.assign(service, {
    env: {
      // The library takes any other host for GitHub Enterprise Server.
      GITHUB_SERVER_URL: 'http://github.localhost',
      ACTIONS_RESULTS_URL: `${origin}/`,
      ACTIONS_RUNTIME_TOKEN: `dummy.${CLAIMS}.dummy`,
    },
    close: () => server.close().closeAllConnections(),
  });
}
