/** The code of an error from the operating system, such as `ENOENT`. Empty for any other error. */
export function errorCodeOf(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : '';
}
