/* oxlint-disable no-restricted-globals -- dates are parsed here, and no clock is read */

/** Whether the text is a real YYYY-MM-DD. A parser would turn 30 February into March. */
export function isDate(date: string): boolean {
  return /^\d{4}-\d\d-\d\d$/.test(date) && new Date(date).toJSON()?.startsWith(date) === true;
}

/** The month is spelled out, so that no reader takes it for the day. Empty for no date. */
export function dateText(date: string, locale: string): string {
  return isDate(date)
    ? new Date(date).toLocaleDateString(locale, { dateStyle: 'long', timeZone: 'UTC' })
    : '';
}
