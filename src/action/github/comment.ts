import { createHash } from 'node:crypto';
import type { RunRecord } from '../../model/record/record.js';
import { renderComment } from '../../render/comment.js';
import type { Api, Scope } from './api.js';

const PAGE = 100;
const WORKFLOW_BOT = 'github-actions[bot]';

interface Comment {
  readonly record: RunRecord;
  readonly pullRequest: number;
  readonly runUrl: string | null;
}

/** The REST API does not tell an app's token whose it is; GraphQL does. */
async function ownLogins({ client }: Api, { request }: Scope): Promise<string[]> {
  try {
    const { viewer } = await client.graphql<{ viewer: { login: string } }>('{ viewer { login } }', {
      request,
    });
    return [viewer.login, `${viewer.login}[bot]`];
  } catch {
    return [WORKFLOW_BOT];
  }
}

/** Anyone can copy the marker, so the author must match too. */
async function findOwn(
  api: Api,
  scope: Scope,
  { pullRequest, marker }: { pullRequest: number; marker: string },
): Promise<{ id: number | bigint } | undefined> {
  let logins: string[] | undefined;
  for (let page = 1; ; page++) {
    const { data } = await api.client.request('GET /repos/{owner}/{repo}/issues/{issue_number}/comments', {
      ...scope,
      issue_number: pullRequest,
      per_page: PAGE,
      page,
    });
    for (const comment of data.filter(({ body }) => body?.startsWith(marker))) {
      logins ??= await ownLogins(api, scope);
      if (logins.includes(comment.user?.login ?? '')) return comment;
    }
    if (data.length < PAGE) return undefined;
  }
}

/** Keeps one comment for each name of a run. */
export async function postComment(api: Api, { record, pullRequest, runUrl }: Comment): Promise<void> {
  const { request } = api.client;
  const marker = `<!-- tiergate ${createHash('sha256').update(record.run.name).digest('hex').slice(0, 16)} -->`;
  const body = renderComment(record, { marker, summaryUrl: runUrl });
  const find = (scope: Scope): ReturnType<typeof findOwn> => findOwn(api, scope, { pullRequest, marker });

  const own = await api.call(find);
  if (own)
    await api.call((scope) =>
      request('PATCH /repos/{owner}/{repo}/issues/comments/{comment_id}', {
        ...scope,
        comment_id: own.id,
        body,
      }),
    );
  else
    await api.write<unknown>(
      (scope) =>
        request('POST /repos/{owner}/{repo}/issues/{issue_number}/comments', {
          ...scope,
          issue_number: pullRequest,
          body,
        }),
      find,
    );
}
