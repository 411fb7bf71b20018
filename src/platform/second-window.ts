/** One window shows what another sends it. They talk over a channel, which outlives a reload of either and works from a file. */

const CHANNEL = 'uncertain-waters/second-window';

type Signal<Frame> = { readonly kind: 'ask' } | { readonly kind: 'frame'; readonly frame: Frame };

/** Each version of the frames has a channel of its own, so a window never gets one that it cannot show. */
function connect<Frame>(
  version: number,
  onSignal: (signal: Signal<Frame>) => void,
): { send: (signal: Signal<Frame>) => void; close: () => void } {
  const channel = new BroadcastChannel(`${CHANNEL}/${version}`);
  channel.addEventListener('message', ({ data }: MessageEvent<Signal<Frame>>) => onSignal(data));
  return { send: channel.postMessage.bind(channel), close: () => channel.close() };
}

/** Returns a function that sends a frame. A window that opens later is sent the last one. */
export function createSender<Frame>(version: number): (frame: Frame) => void {
  let last: Signal<Frame> | null = null;
  const { send } = connect<Frame>(version, ({ kind }) => {
    if (kind === 'ask' && last) send(last);
  });
  return (frame) => {
    last = { kind: 'frame', frame };
    send(last);
  };
}

/** Hands over the present frame and every later one, until the returned function is called. */
export function receiveFrames<Frame>(version: number, onFrame: (frame: Frame) => void): () => void {
  const { send, close } = connect<Frame>(version, (signal) => {
    if (signal.kind === 'frame') onFrame(signal.frame);
  });
  send({ kind: 'ask' });
  return close;
}

/** False if the browser blocked it. Asked again, it brings the same window forward. */
export function openSecondWindow(path: string): boolean {
  const opened = window.open(new URL(`#${path}`, location.href), CHANNEL, 'popup,width=1024,height=768');
  opened?.focus();
  return opened !== null;
}
