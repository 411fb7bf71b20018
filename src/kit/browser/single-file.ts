/** The whole app as one page, which the build puts beside the site's own. */
export const SINGLE_FILE = 'uncertain-waters.html';
