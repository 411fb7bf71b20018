const DAY_MS = 86_400_000;
const MONTH_LENGTHS = [31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];

function leapYearsUpTo(year: number): number {
  return Math.floor(year / 4) - Math.floor(year / 100) + Math.floor(year / 400);
}

/** Days since 1970, or null for text that is not a real YYYY-MM-DD. */
function dayNumber(date: string): number | null {
  const [year = 0, month = 0, day = 0] = /^(\d{4})-(\d\d)-(\d\d)$/.exec(date)?.slice(1).map(Number) ?? [];
  const leapDay = leapYearsUpTo(year) - leapYearsUpTo(year - 1);
  const lengths = MONTH_LENGTHS.map((length, at) => (at === 1 ? length + leapDay : length));
  if (day < 1 || day > (lengths[month - 1] ?? 0)) return null;
  const daysToYear = (year - 1970) * 365 + leapYearsUpTo(year - 1) - leapYearsUpTo(1969);
  return lengths.slice(0, month - 1).reduce((sum, length) => sum + length, daysToYear + day - 1);
}

export function isDate(date: string): boolean {
  return dayNumber(date) !== null;
}

/** The month is spelled out, so that no reader takes it for the day. Empty for no date. */
export function dateText(date: string, locale: string): string {
  const day = dayNumber(date);
  return day === null
    ? ''
    : new Intl.DateTimeFormat(locale, { dateStyle: 'long', timeZone: 'UTC' }).format(day * DAY_MS);
}
