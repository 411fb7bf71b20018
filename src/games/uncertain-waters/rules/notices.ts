/** The authors require these word for word, so they are never translated. */

export const CITATION =
  'Opdyke, A. Latham, Z., and Barrett-Lennard, G. (2024) "Uncertain Waters: A Game of Collective Cooperation and Climate Change." The University of Sydney. DOI: 10.25910/0vev-ab45';

export const ADAPTATION_NOTICE =
  'This is an adaptation of a work by the original authors. Views and opinions expressed in the adaptation are the sole responsibility of the author or authors of the adaptation and are not endorsed by the original authors.';

export const LICENCE_URL = 'https://creativecommons.org/licenses/by-nc-sa/4.0/';
