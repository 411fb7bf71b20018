/** Links are only offered at an address that another device could open, so the test server has this name too. */
export const SITE = 'http://tabletop.test/';

/** The Chromium flag that sends the name to the test server, with no lookup. */
export const siteFlag = (baseURL) =>
  `--host-resolver-rules=MAP ${new URL(SITE).host} ${new URL(baseURL).host}`;
