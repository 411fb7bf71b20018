import { useMemo, type ReactElement } from 'react';
import { encode } from 'uqr';

/** A code holds 2,953 bytes, but past this its squares are too fine for a cheap camera. */
export const MAX_QR_LENGTH = 1500;
const QUIET_ZONE = 4;

export function QrCode({ text, label }: { text: string; label: string }): ReactElement {
  const { size, squares } = useMemo(() => {
    const code = encode(text, { ecc: 'L', border: QUIET_ZONE });
    const dark = code.data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')));
    return { size: code.size, squares: dark.join('') };
  }, [text]);
  return (
    <svg
      className="qr-code"
      role="img"
      aria-label={label}
      viewBox={`0 0 ${size} ${size}`}
      shapeRendering="crispEdges"
    >
      <rect width={size} height={size} fill="#fff" />
      <path d={squares} fill="#000" />
    </svg>
  );
}
