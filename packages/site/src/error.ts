/** The site or the network failed, or the site would not do what was asked. */
export class SiteError extends Error {
  override readonly name = 'SiteError';
}
