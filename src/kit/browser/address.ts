/** The route lives in the address's fragment, so it works under any path and from a file, and no server sees it. */

/** Chat apps add a last slash to a link, and a browser escapes a dash that was typed for a hyphen. */
export function currentPath(): string {
  return (
    location.hash
      .slice(1)
      .replace(/%E2%80%9[0-5]|%E2%88%92/gi, '-')
      .replace(/\/+$/, '') || '/'
  );
}

export function onPathChange(listener: () => void): () => void {
  window.addEventListener('hashchange', listener);
  return () => window.removeEventListener('hashchange', listener);
}

export function goTo(path: string): void {
  location.hash = path;
}

/** The values of a pattern's `:parameters`, in order, or null if the path is another. */
export function matchPath(pattern: string, path: string): string[] | null {
  const wanted = pattern.split('/');
  const found = path.split('/');
  const matches =
    wanted.length === found.length && wanted.every((part, at) => part.startsWith(':') || part === found[at]);
  return matches ? found.filter((_, at) => wanted[at]?.startsWith(':')) : null;
}
