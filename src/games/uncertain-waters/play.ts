import { playOf } from '../../shell/saves/play.ts';
import { rules } from './rules/index.ts';

export const { currentGame, beginGame, changeGame, playMove, undoMove } = playOf(rules);
