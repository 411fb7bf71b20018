import { createRequire } from 'node:module';
import { FLOOR } from './floor.js';

/** MDN's tables of what each version of each browser has. */
export const compat = createRequire(import.meta.url)('@mdn/browser-compat-data');

const versions = new Intl.Collator('en', { numeric: true });
const isAtMost = (version, floor) =>
  typeof version === 'string' && versions.compare(version.replace('≤', ''), floor) <= 0;

/** The browsers at the floor that lack a feature. `prefixes` are those that the code also writes it with. */
export function lacking(feature, prefixes = []) {
  const support = feature?.__compat?.support;
  if (!support) return [];
  const works = ({ version_added, version_removed, prefix, flags, alternative_name }, floor) =>
    isAtMost(version_added, floor) &&
    !isAtMost(version_removed, floor) &&
    !flags &&
    !alternative_name &&
    (!prefix || prefixes.includes(prefix));
  return Object.entries(FLOOR)
    .filter(
      ([name, floor]) =>
        ![support[name.replace('ios_saf', 'safari_ios')]].flat().some((each) => works(each, floor)),
    )
    .map(([name, floor]) => `${name} ${floor}`);
}

/** A line for the report, or none if every browser has the feature. */
export function faultOf(name, feature, prefixes) {
  const browsers = lacking(feature, prefixes);
  return browsers.length > 0 ? [`${name} is not in ${browsers.join(', ')}`] : [];
}
