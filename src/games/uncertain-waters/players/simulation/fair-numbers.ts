import { DIFFICULTIES, type Preset } from '../../rules/edition/difficulty.ts';
import type { DevelopmentTrack } from '../../rules/edition/edition.ts';
import type { RoleCount } from '../../rules/edition/printed.ts';
import type { Town } from '../../rules/edition/towns/town.ts';
import { philippines } from '../../rules/edition/philippines.ts';
import { simulateGames } from './simulate.ts';

/** House rules under which a town of any size is a fair game. Its places and tokens stay as its people set them. */
export interface FairNumbers {
  readonly preset: Preset;
  readonly development: DevelopmentTrack;
  /** The share of games that end green or better for the team player, and for one who does nothing. */
  readonly team: number;
  readonly idle: number;
}

const GAMES = 200;
/** About what the team player reaches in the standard game. */
const FAIR_SHARE = 0.72;
const TOP_SHARE = 0.2;
const TRIED: readonly Preset[] = ['standard', 'hard', 'gentle', 'extreme'];

const shareFrom = (scores: readonly number[], least: number): number =>
  scores.filter((score) => score >= least).length / scores.length;

function bandsFor(scores: readonly number[]): DevelopmentTrack {
  const track = philippines.development;
  const nearest = (share: number, lowest: number, highest: number): number =>
    Array.from({ length: highest - lowest + 1 }, (_, at) => lowest + at).reduce((best, least) =>
      Math.abs(shareFrom(scores, least) - share) < Math.abs(shareFrom(scores, best) - share) ? least : best,
    );
  const green = nearest(FAIR_SHARE, track.min + 3, track.max - 1);
  const bands = track.bands.map(({ id, from }, at) => {
    if (id === 'dark-green') return { id, from: nearest(TOP_SHARE, green + 1, track.max) };
    return {
      id,
      from: id === 'green' ? green : Math.max(track.min + at, Math.min(from, green - 2 * (3 - at))),
    };
  });
  return { ...track, bands };
}

/** Tries each mix of floods until the endings can be set fairly, and gives the nearest. Yields the share of the work that is done. */
export function* fairNumbers({
  town,
  roles,
}: {
  town: Town;
  roles: RoleCount;
}): Generator<number, FairNumbers | null> {
  let best: FairNumbers | null = null;
  const unfairness = ({ team, idle }: FairNumbers): number => Math.abs(team - FAIR_SHARE) + idle;
  for (const [tried, preset] of TRIED.entries()) {
    const scores = { team: [] as number[], idle: [] as number[] };
    for (const player of ['team', 'idle'] as const) {
      const simulation = {
        edition: philippines,
        town,
        roles,
        difficulty: DIFFICULTIES[preset],
        player,
        seed: 'fair',
      };
      for (const { development } of simulateGames(simulation, 1, GAMES)) {
        scores[player].push(development);
        yield (tried + (scores.team.length + scores.idle.length) / (2 * GAMES)) / TRIED.length;
      }
    }
    const development = bandsFor(scores.team);
    const green = development.bands[3]?.from ?? 0;
    const found = {
      preset,
      development,
      team: shareFrom(scores.team, green),
      idle: shareFrom(scores.idle, green),
    };
    if (!best || unfairness(found) < unfairness(best)) best = found;
    if (unfairness(best) < 0.1) break;
  }
  return best;
}
