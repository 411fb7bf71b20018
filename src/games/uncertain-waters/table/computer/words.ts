import { defineWords } from '../../../../kit/words/registry.ts';

const words = defineWords({});

declare module '../../../../kit/words/registry.ts' {
  interface Topics {
    'uncertain-waters/table/computer': typeof words;
  }
}
