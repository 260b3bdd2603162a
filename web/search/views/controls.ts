import { html } from 'lit';
import { BACK, FIRST, FORWARD, iconButton, LAST, PAUSE, PLAY } from '../../views/icons.ts';
import { isBound } from '../strategy.ts';
import { SPEEDS, type Viewing } from '../viewing.ts';
import type { Stage } from './stage.ts';

const SKIP = 'M6 6l6 6-6 6M13 6l6 6-6 6';

export function controlsView({ words, scene, choice }: Stage, viewing: Viewing) {
  const { frame, moving, ended, speed } = viewing;
  const canGoBack = Boolean(frame?.step);
  const toggle = () => (moving ? viewing.pause() : viewing.play());
  const stop = viewing.playing ? scene.words.pause : scene.words.cancel;
  const setSpeed = ({ target }: Event) =>
    viewing.setSpeed(SPEEDS[Number((target as HTMLInputElement).value)] ?? speed);

  return html`<div class="transport">
    <div class="row">
      ${iconButton(FIRST, scene.words.first, () => viewing.goTo(0), canGoBack)}
      ${iconButton(BACK, words.back, () => viewing.stepBy(-1), canGoBack)}
      ${iconButton(moving ? PAUSE : PLAY, moving ? stop : words.run, toggle, true, 'primary')}
      ${iconButton(FORWARD, words.forward, () => viewing.stepBy(1), !ended)}
      ${iconButton(SKIP, isBound(choice) ? words.skipIteration : words.skipLayer, () => viewing.nextRound(), !ended)}
      ${iconButton(LAST, scene.words.last, () => viewing.goTo(Infinity), !ended)}
    </div>
    <div class="row">
      <input type="range" aria-label=${scene.words.speed} aria-valuetext=${words.speed(speed)}
        max=${SPEEDS.length - 1} .value=${String(SPEEDS.indexOf(speed))} @input=${setSpeed}>
      <span class="pace muted" aria-hidden="true">${words.speed(speed)}</span>
    </div>
  </div>`;
}
