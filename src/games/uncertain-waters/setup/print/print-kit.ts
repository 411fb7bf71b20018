import { create } from 'zustand';
import { currentPath, goTo } from '../../../../kit/browser/address.ts';

export const PAPERS = ['a4', 'letter'] as const;
export const BOARD_SHEETS = [1, 6] as const;
/** In the order they are printed, after the first page, which holds the credit and is never left out. */
export const KIT_PARTS = [
  'setup',
  'turn',
  'board',
  'tiles',
  'cards',
  'currency',
  'pieces',
  'roles',
  'trackers',
  'secrets',
] as const;

export type BoardSheets = (typeof BOARD_SHEETS)[number];
export type KitPart = (typeof KIT_PARTS)[number];

export interface KitChoices {
  readonly paper: (typeof PAPERS)[number];
  readonly boardSheets: BoardSheets;
  readonly colour: boolean;
  readonly parts: readonly KitPart[];
  /** The path that Back leads to. */
  readonly cameFrom: string;
}

export const useKitChoices = create<KitChoices>(() => ({
  paper: 'a4',
  boardSheets: 1,
  colour: false,
  parts: KIT_PARTS,
  cameFrom: '/',
}));

export const changeKit = useKitChoices.setState;

export function openKit(scenarioText: string): void {
  changeKit({ cameFrom: currentPath() });
  goTo(`/print/${scenarioText}`);
}
