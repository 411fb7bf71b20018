export const cli = {
  'cli.no-such-file': 'There is no such file.',
  'cli.no-such-folder': 'There is no such folder to write the file in.',
  'cli.is-folder': 'This is a folder, not a file.',
  'cli.no-permission': 'You do not have permission to use this file.',
  'cli.not-built': 'The game has not been built yet. Run “npm run build” first.',
  'cli.port-in-use':
    'Port {port} is already in use. Stop the program that uses it, or choose another with --port.',
  'cli.port-forbidden': 'You do not have permission to use port {port}. Choose one above 1023 with --port.',
  'cli.unknown-host':
    '“{host}” is not an address of this computer. Use --host 0.0.0.0 to serve the local network.',
  'cli.serving': 'Uncertain Waters is ready at {address}',
  'cli.serving-network': 'On tablets and phones on the same network, open {address}',
  'cli.serving-no-network':
    'This computer is on no network yet. Join one or start a hotspot, then run this again.',
  'cli.serving-loopback': 'Only this computer can open it. To let tablets join, add --host 0.0.0.0',
  'cli.serving-stop': 'Press Ctrl+C to stop.',
  'cli.result-over': 'Result: {band}. {title}.',
  'cli.result-unfinished': 'Result: unfinished, after {played} of {total} turns.',
  'cli.result-trackers': 'Development: {development}. Climate position: {climate}.',
  'cli.result-places': 'Locations: {resilient} resilient, {open} open, {destroyed} destroyed.',
  'cli.result-player': '{who} is at {place}, holding {amount}.',
  'cli.earlier-rules': 'This game began under other rules, so its story starts where those left off.',
};
