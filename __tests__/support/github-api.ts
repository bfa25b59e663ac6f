import { readFileSync } from 'node:fs';
import { createServer, type IncomingMessage, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { afterAll } from '@jest/globals';
import { Ajv } from 'ajv';
import addFormats from 'ajv-formats';
import { FIXTURES } from './project.js';

// GitHub's API on loopback. Requests are held to its OpenAPI description, and to the limits that this lacks.

interface CheckAnnotation {
  path: string;
  start_line: number;
  end_line: number;
  start_column?: number;
  end_column?: number;
  annotation_level: string;
  title?: string;
  message: string;
  raw_details?: string;
}

interface Body {
  name?: string;
  head_sha?: string;
  status?: string;
  conclusion?: string;
  body?: string;
  output?: { title: string; summary: string; annotations?: CheckAnnotation[] };
}

interface Reply {
  status: number;
  body?: unknown;
  headers?: Record<string, string>;
}

/** With `lands`, the request takes effect although its sender is told otherwise. */
type Fault = 'silence' | (Reply & { lands?: boolean });

interface ApiOptions {
  /** `nth` counts the requests for that operation from 1. */
  fault?: (operation: string, nth: number) => Fault | false | undefined;
  comments?: { login: string; body: string }[];
  labels?: string[];
  /** Whose token it is. */
  viewer?: string;
  /** Serves under `/api/v3`, as GitHub Enterprise Server does. */
  enterprise?: boolean;
}

export const TOKEN = 'loopback-token-0123456789';
export const READ_ONLY: Reply = { status: 403, body: { message: 'Resource not accessible by integration' } };

const ajv = new Ajv({ strict: false });
addFormats(ajv);
const described: Record<
  string,
  { method: string; path: string; query: string[]; body?: { properties: object } }
> = JSON.parse(readFileSync(join(FIXTURES, 'github-api', 'operations.json'), 'utf8'));
const OPERATIONS = Object.entries(described).map(([id, operation]) => ({
  ...operation,
  id,
  pattern: new RegExp(
    `^${operation.path.replace('{owner}/{repo}', 'acme/shop').replace(/\{\w+\}/, '(\\w+)')}$`,
  ),
  validate: operation.body && ajv.compile({ ...operation.body, additionalProperties: false }),
}));

function brokenLimits({ output, body = '' }: Body) {
  const bytes = (text = '') => Buffer.byteLength(text);
  const ofAnnotations = (output?.annotations ?? []).flatMap((one) => [
    (one.start_line < 1 || one.end_line < one.start_line) && 'lines start at 1',
    one.start_line !== one.end_line && (one.start_column ?? one.end_column) && 'columns need a single line',
    (one.title ?? '').length > 255 && 'title is too long',
    /[\u{10000}-\u{10ffff}]/u.test(one.title ?? '') && 'title holds a four-byte character',
    Math.max(bytes(one.message), bytes(one.raw_details)) > 64_000 && 'message is too long',
    !one.message && 'message is empty',
  ]);
  return [
    output && !output.title && 'output needs its title',
    bytes(output?.summary) > 65_535 && 'summary is too long',
    body.length > 65_536 && 'body is too long',
    ...ofAnnotations,
  ].filter((fault) => typeof fault === 'string');
}

async function jsonOf(request: IncomingMessage): Promise<Body> {
  let text = '';
  for await (const chunk of request.setEncoding('utf8')) text += chunk;
  return JSON.parse(text || '{}');
}

const servers: Server[] = [];
afterAll(() => servers.forEach((server) => server.close().closeAllConnections()));

export async function githubApi(options: ApiOptions = {}) {
  const { viewer = 'github-actions[bot]', labels = [] } = options;
  const prefix = options.enterprise ? '/api/v3' : '';
  const checks: (Body & { id: number; annotations: CheckAnnotation[] })[] = [];
  const comments = (options.comments ?? []).map(({ login, body }, index) => ({
    id: index + 1,
    user: { login },
    body,
  }));
  const calls: string[] = [];
  /** Requests that GitHub would refuse. */
  const refused: string[] = [];

  const perform: Record<string, (body: Body, key: string, query: URLSearchParams) => unknown> = {
    'checks/create': (body) => ({
      id: checks.push({ ...body, id: checks.length + 1, annotations: [...(body.output?.annotations ?? [])] }),
    }),
    'checks/update': (body, id) => ({
      count: checks[Number(id) - 1].annotations.push(...(body.output?.annotations ?? [])),
    }),
    'checks/get': (_, id) => ({ output: { annotations_count: checks[Number(id) - 1].annotations.length } }),
    'checks/list-for-ref': (_, sha, query) => ({
      check_runs: checks.filter((check) => check.head_sha === sha && check.name === query.get('check_name')),
    }),
    'issues/list-comments': (_, __, query) => {
      const size = Math.min(100, Number(query.get('per_page') ?? 30));
      return comments.slice((Number(query.get('page') ?? 1) - 1) * size).slice(0, size);
    },
    'issues/create-comment': ({ body = '' }) => ({
      id: comments.push({ id: comments.length + 1, user: { login: viewer }, body }),
    }),
    'issues/update-comment': ({ body }, id) => Object.assign(comments[Number(id) - 1], { body }),
    'issues/list-labels-on-issue': () => labels.map((name) => ({ name })),
  };

  function refuse(status: number, message: string): Reply {
    refused.push(message);
    return { status, body: { message } };
  }

  function answer(request: IncomingMessage, body: Body): Reply | 'silence' {
    const { pathname, searchParams } = new URL(request.url ?? '', 'http://127.0.0.1');
    if (!request.headers.authorization?.endsWith(` ${TOKEN}`)) return refuse(401, 'Bad credentials');
    if (pathname === `${prefix.replace('/v3', '')}/graphql`)
      return { status: 200, body: { data: { viewer: { login: viewer } } } };
    const path = pathname.startsWith(prefix) ? pathname.slice(prefix.length) : '';
    const operation = OPERATIONS.find(
      ({ method, pattern }) => method === request.method && pattern.test(path),
    );
    if (!operation) return refuse(404, `No such operation: ${request.method} ${pathname}`);
    const faults = [
      ...(operation.validate?.(body) === false
        ? [ajv.errorsText(operation.validate.errors)]
        : brokenLimits(body)),
      ...[...searchParams.keys()].filter((key) => !operation.query.includes(key)),
    ];
    if (faults.length > 0) return refuse(422, `${operation.id}: ${faults.join(', ')}`);

    calls.push(operation.id);
    const fault = options.fault?.(operation.id, calls.filter((id) => id === operation.id).length);
    if (fault && (fault === 'silence' || !fault.lands)) return fault;
    const result = perform[operation.id](body, operation.pattern.exec(path)?.[1] ?? '', searchParams);
    return fault || { status: request.method === 'POST' ? 201 : 200, body: result };
  }

  const server = createServer(async (request, response) => {
    const reply = answer(request, await jsonOf(request));
    if (reply === 'silence') return;
    response.writeHead(reply.status, { 'content-type': 'application/json', ...reply.headers });
    response.end(JSON.stringify(reply.body ?? {}));
  });
  servers.push(server);
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${prefix}`,
    checks,
    comments,
    calls,
    refused,
  };
}
