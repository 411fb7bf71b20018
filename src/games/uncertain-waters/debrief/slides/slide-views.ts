import type { ComponentType } from 'react';
import { roleSpendingChart, zoneSpendingChart } from '../model/currency-charts.ts';
import { climateChart, developmentChart } from '../model/path-charts.ts';
import type { SlideId } from '../agenda.ts';
import { chartSlide, GiftsSlide, MixSlide } from './chart-slides.tsx';
import { LuckSlide, SameDealSlide, SavedSlide } from './comparison-slides.tsx';
import { RecordSlide, TownSlide, TurningSlide } from './story-slides.tsx';
import { ReplaySlide, WhatIfSlide } from './replay-slides.tsx';
import type { SlideProps } from './slide-props.ts';
import { FeelSlide, NextSlide, OurTownSlide } from './talk-slides.tsx';
import { VotesSlide } from './VotesSlide.tsx';

export const SLIDE_VIEWS: Readonly<Record<SlideId, ComponentType<SlideProps>>> = {
  feel: FeelSlide,
  town: TownSlide,
  replay: ReplaySlide,
  development: chartSlide(developmentChart),
  climate: chartSlide(climateChart),
  record: RecordSlide,
  votes: VotesSlide,
  saved: SavedSlide,
  luck: LuckSlide,
  'same-deal': SameDealSlide,
  turning: TurningSlide,
  gifts: GiftsSlide,
  roles: chartSlide(roleSpendingChart),
  zones: chartSlide(zoneSpendingChart),
  mix: MixSlide,
  'our-town': OurTownSlide,
  'what-if': WhatIfSlide,
  next: NextSlide,
};
