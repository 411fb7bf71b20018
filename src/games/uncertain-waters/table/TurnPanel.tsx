import './turn-panel.css';
import { memo, useEffect, useRef, type ComponentType, type ReactElement } from 'react';
import { roleName } from '../rules/narration/names.ts';
import type { Prompt } from './store/prompt.ts';
import { Amount } from './art/Amount.tsx';
import { Pawn } from './art/Pawn.tsx';
import { ComputerPrompt } from './computer/ComputerPrompt.tsx';
import { useT } from '../../../kit/controls/useT.ts';
import { AdaptPrompt } from './prompts/AdaptPrompt.tsx';
import { DevelopPrompt, GrantPrompt, KaraokePrompt } from './prompts/card-prompts.tsx';
import { DrawPrompt } from './prompts/DrawPrompt.tsx';
import { FloodPrompt, RollPrompt } from './prompts/flood-prompts.tsx';
import { ForecastPrompt } from './prompts/ForecastPrompt.tsx';
import { DistributePrompt, GivePrompt } from './prompts/giving-prompts.tsx';
import { MovePrompt } from './prompts/MovePrompt.tsx';
import { ProtectPrompt, RelocatePrompt, SwapPrompt } from './prompts/privilege-prompts.tsx';
import { useTable } from './table-context.ts';

const PROMPTS: Readonly<Record<Prompt, ComponentType | null>> = {
  draw: DrawPrompt,
  roll: RollPrompt,
  flood: FloodPrompt,
  develop: DevelopPrompt,
  grant: GrantPrompt,
  karaoke: KaraokePrompt,
  forecast: ForecastPrompt,
  distribute: DistributePrompt,
  move: MovePrompt,
  adapt: AdaptPrompt,
  give: GivePrompt,
  relocate: RelocatePrompt,
  swap: SwapPrompt,
  protect: ProtectPrompt,
  over: null,
};

interface TurnPanelProps {
  readonly projected?: boolean;
  /** A recap lies over it, and has the focus. */
  readonly covered?: boolean;
}

/** Whose turn it is, and the one question that they are being asked.  */
export const TurnPanel = memo(function TurnPanel({ projected, covered }: TurnPanelProps): ReactElement {
  const t = useT();
  const { player, seats, prompt, view, computer, selection } = useTable();

  const panel = useRef<HTMLElement>(null);
  const Question = PROMPTS[prompt];
  const name = seats[player.role]?.name;
  const role = t.say(roleName(player.role));

  // The control that was pressed is gone, so the new question takes the focus and is read out.
  useEffect(() => {
    if (document.activeElement !== document.body) return;
    panel.current?.querySelector<HTMLElement>('.ask-question')?.focus({ preventScroll: true });
  }, [prompt, view.turnsPlayed, computer, covered, selection.endingTurn, selection.gift]);

  return (
    <section ref={panel} className="turn-panel" aria-label={t('table.turn')}>
      <div className="turn-who" style={{ color: `var(--${player.role})` }}>
        <Pawn role={player.role} />
        <h2 id="turn-who">
          <span className="ellipsis">{name || role}</span>{' '}
          <span className="turn-role ellipsis">
            {name ? role : t(seats[player.role]?.computer ? 'computer.its-turn' : 'table.your-turn')}
          </span>
        </h2>
        <Amount purse={player} />
      </div>
      {computer && prompt !== 'flood' ? !projected && <ComputerPrompt /> : Question && <Question />}
    </section>
  );
});
