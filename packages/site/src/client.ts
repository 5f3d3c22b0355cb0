/** The only code that touches the network, and the only code that sees the token. */
import type { PuzzleDate } from '@aoc/calendar/dates';
import { Input, MAX_INPUT_BYTES, UsageError, type Part } from '@aoc/core';
import { EnvHttpProxyAgent, fetch } from 'undici';
import { hashOf } from './day-files';
import { SiteError } from './error';
import { isLoggedOut, parseHtml, plainText } from './html';
import { readPuzzlePage, type PuzzlePage } from './puzzle-page';
import { readReply, type Reply } from './reply';
import { HOW_TO_GET_A_TOKEN, type Token } from './token';
import { userAgent, type Manifest } from './user-agent';

const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;
const LOOKS_LIKE_A_PAGE =
  /^(<!--|<!doctype|<html|<head|<body|Please don't repeatedly)|<\/(a|p|h\d|div|span|pre|title|body|html)>/i;
const NEVER_CONNECTED =
  /^(ECONNREFUSED|ENOTFOUND|EAI_AGAIN|ENETUNREACH|EHOSTUNREACH|UND_ERR_CONNECT_TIMEOUT)$/;
const GAP_MS = 1000;
const TIMEOUT_MS = 15_000;

export interface Connection {
  readonly env: NodeJS.ProcessEnv;
  readonly token: Token;
  readonly manifest: Manifest;
  /** Resolves once this long has passed since the last request, of this command or another. */
  throttle(gapMs: number): Promise<void>;
}

interface Response {
  readonly status: number;
  readonly type: string;
  readonly body: Buffer;
}

export class Site {
  /** Tells the token again, and does not give it away. */
  readonly tokenHash: string;
  readonly tokenSource: string;
  private readonly base: URL;

  constructor(private readonly connection: Connection) {
    const address = connection.env.AOC_URL || 'https://adventofcode.com';
    const base = URL.canParse(address) ? new URL(address) : undefined;
    if (
      !base ||
      base.username ||
      !(base.protocol === 'https:' || (base.protocol === 'http:' && LOOPBACK.test(base.hostname)))
    ) {
      throw new UsageError(
        'AOC_URL must be an https address, or an http one on this machine, as your token is sent to it',
      );
    }
    this.base = base;
    this.tokenHash = hashOf(connection.token.value);
    this.tokenSource = connection.token.source;
  }

  /** The input, byte for byte. Whatever is not one is an error. */
  async input(date: PuzzleDate): Promise<Uint8Array> {
    const response = await this.request(this.url(date, '/input'));
    const head = new Input(response.body.subarray(0, 1000)).trimmedLines.join('\n');
    if (response.status === 500 || head.startsWith('Puzzle inputs differ by user'))
      throw this.loggedOut(response);
    this.expectSuccess(response);
    const isPage =
      LOOKS_LIKE_A_PAGE.test(head) ||
      response.type.includes('json') ||
      (response.type.includes('html') && /<[a-z]+[ >]/i.test(head));
    if (head === '' || isPage || this.echoesToken(response.body)) {
      throw isLoggedOut(this.page(response))
        ? this.loggedOut(response)
        : new SiteError(`the site sent something other than an input${this.quote(response)}`);
    }
    return response.body;
  }

  async puzzle(date: PuzzleDate): Promise<PuzzlePage> {
    const url = this.url(date, '');
    const response = await this.request(url);
    const puzzle = readPuzzlePage(this.loggedInPage(response), url);
    if (!puzzle) throw new SiteError(`the site sent a page with no puzzle in it${this.quote(response)}`);
    return puzzle;
  }

  /** Sends an answer once. It is never sent again unasked, as it may have arrived. */
  async answer(date: PuzzleDate, part: Part, answer: string): Promise<Reply> {
    const response = await this.request(
      this.url(date, '/answer'),
      new URLSearchParams({ level: String(part), answer }),
    );
    if (response.status > 500) throw new SiteError(`the site replied with status ${response.status}`, true);
    return readReply(this.loggedInPage(response));
  }

  /** A private leaderboard, as the text of its JSON. */
  async leaderboard(year: number, id: string): Promise<string> {
    const response = await this.request(this.address(`${year}/leaderboard/private/view/${id}.json`));
    if (isRedirect(response) || response.status === 404)
      throw new SiteError(
        `the site does not show you leaderboard ${id} of ${year}. You are no member of it, or the token in ${this.tokenSource} has expired`,
      );
    const text = this.redacted(response.body.toString());
    if (response.status === 200 && text.trimStart().startsWith('{')) return text;
    this.loggedInPage(response);
    throw new SiteError(`the site sent something other than a leaderboard${this.quote(response)}`);
  }

  private url({ year, day }: PuzzleDate, rest: string): URL {
    return this.address(`${year}/day/${day}${rest}`);
  }

  private address(path: string): URL {
    return new URL(`${this.base.origin}${this.base.pathname.replace(/\/+$/, '')}/${path}`);
  }

  private async request(url: URL, form?: URLSearchParams): Promise<Response> {
    const { env, token, manifest } = this.connection;
    // Only a server on this machine may be asked faster.
    const localGap = LOOPBACK.test(url.hostname) ? Number(env.AOC_THROTTLE_MS || NaN) : NaN;
    await this.connection.throttle(localGap >= 0 ? localGap : GAP_MS);
    const timeoutMs =
      Number(env.AOC_TIMEOUT_MS) > 0 ? Math.min(Math.ceil(Number(env.AOC_TIMEOUT_MS)), 600_000) : TIMEOUT_MS;
    let dispatcher: EnvHttpProxyAgent | undefined;
    try {
      dispatcher = proxyAgent(env);
      const response = await fetch(url, {
        method: form ? 'POST' : 'GET',
        body: form,
        headers: { cookie: `session=${token.value}`, 'user-agent': userAgent(manifest, env.AOC_CONTACT) },
        dispatcher,
        redirect: 'manual',
        signal: AbortSignal.timeout(timeoutMs),
      });
      return {
        status: response.status,
        type: response.headers.get('content-type') ?? '',
        body: await readBody(response.body ?? []),
      };
    } catch (error) {
      const cause = rootCause(error as Error);
      const why =
        cause.name === 'TimeoutError'
          ? `no reply within ${timeoutMs / 1000} s`
          : cause.message || String(cause.code);
      const mayHaveArrived = Boolean(form && dispatcher) && !NEVER_CONNECTED.test(cause.code ?? '');
      const what = dispatcher ? `the request to ${url.host} failed` : 'HTTPS_PROXY cannot be used';
      throw new SiteError(`${what}: ${this.redacted(why)}`, mayHaveArrived);
    } finally {
      await dispatcher?.destroy();
    }
  }

  private expectSuccess(response: Response): void {
    const { status } = response;
    if (status === 200) return;
    if (isRedirect(response) || status === 401) throw this.loggedOut(response);
    if (status === 404) throw new SiteError('the site does not have this puzzle, or has not unlocked it yet');
    throw new SiteError(`the site replied with status ${status}${this.quote(response)}`);
  }

  private loggedInPage(response: Response): HTMLElement {
    if (response.status === 400 || response.status === 500) throw this.loggedOut(response);
    this.expectSuccess(response);
    const page = this.page(response);
    if (isLoggedOut(page)) throw this.loggedOut(response);
    return page;
  }

  private loggedOut(response: Response): SiteError {
    const reply =
      response.status === 200
        ? 'asks you to log in'
        : `replied with status ${response.status}, as it does when you are not logged in${this.quote(response)}`;
    return new SiteError(
      `the site ${reply}. Your session token may have expired: one lasts about a month.\n${HOW_TO_GET_A_TOKEN} into ${this.tokenSource}.`,
    );
  }

  private page({ body }: Response): HTMLElement {
    return parseHtml(this.redacted(body.toString()));
  }

  private quote(response: Response): string {
    const page = this.page(response);
    const text = plainText(page.querySelector('main') ?? page);
    return text === '' ? '' : `: "${text.slice(0, 500)}"`;
  }

  private echoesToken(body: Buffer): boolean {
    return this.redacted(body.toString('latin1')).length !== body.length;
  }

  /** A proxy's error page may repeat our headers. A value too short to be a secret would match innocent text. */
  private redacted(text: string): string {
    const { value } = this.connection.token;
    return value.length < 8 ? text : text.replaceAll(value, '[token]');
  }
}

const isRedirect = ({ status }: Response): boolean => status >= 300 && status < 400;

function rootCause(error: Error): NodeJS.ErrnoException {
  return error.cause ? rootCause(error.cause as Error) : error;
}

/** Plain http goes only to this machine, and never through a proxy, which would see the token. */
function proxyAgent(env: NodeJS.ProcessEnv): EnvHttpProxyAgent {
  return new EnvHttpProxyAgent({
    httpProxy: '',
    httpsProxy: (env.https_proxy || env.HTTPS_PROXY || '').replace(/^(?!$|\w+:\/\/)/, 'http://'),
    noProxy: env.no_proxy || env.NO_PROXY || '',
  });
}

async function readBody(body: AsyncIterable<Uint8Array> | Uint8Array[]): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let length = 0;
  for await (const chunk of body) {
    length += chunks[chunks.push(chunk) - 1].length;
    if (length > MAX_INPUT_BYTES) throw new Error('the reply is too large');
  }
  return Buffer.concat(chunks);
}
