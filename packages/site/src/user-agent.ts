type Address = string | { readonly url?: string; readonly email?: string };

/** What the User-Agent takes from `package.json`. */
export interface Manifest {
  readonly version: string;
  readonly repository?: Address;
  readonly homepage?: Address;
  readonly bugs?: Address;
  readonly author?: Address;
}

/** The site asks for a way to reach whoever maintains the code. If the package names none, none is made up. */
export function userAgent(
  { version, repository, homepage, bugs, author }: Manifest,
  contact: string | undefined,
): string {
  const address = [repository, homepage, bugs, author]
    .map((one) => (typeof one === 'string' ? one : (one?.url ?? one?.email)))
    .find(Boolean)
    ?.replace(/^git\+|\.git$|(?<=\/\/)[^/@]*@/g, '');
  const details = [address, contact].map((text) => text?.replace(/[^ -~]|[()]/g, ' ').trim()).filter(Boolean);
  return `aoc-workbench/${version}${details.length > 0 ? ` (${details.join('; ')})` : ''}`;
}
