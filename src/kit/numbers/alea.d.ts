/** Importing the one generator keeps seedrandom's others, and its use of Node's crypto, out of the app. */
declare module 'seedrandom/lib/alea.js' {
  export default function alea(seed: string): () => number;
}
