/** What the benchmarks share. */

export function median(values) {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
}

/** The processor time that `work` takes, in milliseconds. Unlike a clock, it leaves out other programs. */
export function cpuMilliseconds(work) {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

export function rounded(value, digits = 0) {
  return value.toLocaleString('en', { minimumFractionDigits: digits, maximumFractionDigits: digits });
}

/** Prints one figure. A target that is missed is said so, and makes the run fail. */
export function report(label, figure, target) {
  const verdict = target ? `  (target ${target.text}: ${target.met ? 'met' : 'MISSED'})` : '';
  console.log(`  ${label.padEnd(46)} ${figure}${verdict}`);
  if (target && !target.met) process.exitCode = 1;
}
