import type { ReactElement } from 'react';
import { presetOf } from '../../edition/difficulty.ts';
import { parseCode } from '../../edition/game-code.ts';
import { endsEarly } from '../../engine/queries.ts';
import { realRollsOf, stateOf, type Game } from '../../record/game.ts';
import { useT } from '../controls/useT.ts';
import { ScenarioTags } from '../scenario/ScenarioTags.tsx';
import { HouseRuleLabel } from '../towns/HouseRuleLabel.tsx';

/** What kind of game this is, wherever it might be compared with another. */
export function GameTags({ game }: { game: Game }): ReactElement {
  const t = useT();
  const { code, town, opening } = game;
  const tags = [
    code && t('table.code', { code }),
    code && t(`difficulty.${presetOf(parseCode(code).difficulty) ?? 'custom'}`),
    opening.script && t('table.scripted'),
    realRollsOf(game).length > 0 && t('workshop.flag.real-dice'),
    game.options.whatIf && t('what-if.tag'),
    !game.options.guided && endsEarly(stateOf(game)) && t('table.ended-early'),
  ];
  return (
    <p className="row">
      {town?.name && <span className="tag">{town.name}</span>}
      <HouseRuleLabel town={town} roles={opening.players.length} />
      {tags.map(
        (tag, index) =>
          tag && (
            <span key={index} className="tag">
              {tag}
            </span>
          ),
      )}
      <ScenarioTags edition={game.edition} town={town} code={code === null ? null : parseCode(code)} />
    </p>
  );
}
