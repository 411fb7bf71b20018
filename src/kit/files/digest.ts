/** FNV-1a, 32 bits, spelled in `alphabet`. It catches accidents, and is no defence against forgery. */
export function digest(text: string, alphabet: string, length: number): string {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  const digit = (place: number): number =>
    Math.floor((hash >>> 0) / alphabet.length ** place) % alphabet.length;
  return Array.from({ length }, (_, place) => alphabet.charAt(digit(place))).join('');
}
