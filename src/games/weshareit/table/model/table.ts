import type { BasinGame, BasinSetup } from '../../rules/game.ts';
import { type BasinView, type Cargo, CARGOES, type PublicCounty, sharedView } from '../../rules/view.ts';
import { COUNTIES, type CountyId, PARCELS } from '../../rules/edition.ts';
import type { Lesson } from '../../../../shell/lesson/model/lesson.ts';
import type { Translator } from '../../../../kit/words/translator.ts';
import { parcelName } from '../../rules/narration.ts';
import { present } from '../../../../kit/history/history.ts';
import '../../words.ts';
import './words.ts';

/** All that the shared screen and the projector are given. It holds no county's own figures. */
export interface BasinTable {
  readonly view: BasinView;
  readonly seats: BasinSetup['seats'];
  readonly lesson?: Lesson;
}

interface Link {
  readonly from: CountyId;
  readonly to: CountyId;
  readonly cargo: Cargo;
}

export function tableOf({ history, seats, options }: BasinGame): BasinTable {
  return { view: sharedView(present(history)), seats, lesson: options.lesson };
}

export function headingOf({ round, rounds, step }: BasinView, t: Translator): string {
  return `${t('basin.round-of', { round, rounds })} · ${t(`basin.step.${step}`)}`;
}

/** Who has supplied whom this round. */
export function linksOf({ counties }: BasinView): Link[] {
  return COUNTIES.flatMap((from) =>
    CARGOES.flatMap((cargo) =>
      COUNTIES.filter((_, at) => counties[from].sent[cargo].includes(at)).map((to) => ({ from, to, cargo })),
    ),
  );
}

export function landLine({ land, solar }: PublicCounty, t: Translator): string {
  return [
    ...PARCELS.map((parcel) => `${t.say(parcelName(parcel))} ${land[parcel]}`),
    `${t('basin.solar')} ${solar}`,
  ].join(', ');
}
