import { html } from 'lit';
import { BACK, FIRST, FORWARD, iconButton, LAST, PAUSE, PLAY } from './icons.ts';
import type { Scene } from './scene.ts';

const SPEEDS = [0.5, 1, 2, 4];

const numberIn = (event: Event) => Number((event.target as HTMLInputElement).value);

/** Play, pause, step, scrub and speed. */
export function transportView({ game: { playback }, words }: Scene) {
  const { step, moves } = playback.line;
  const [canGoBack, canGoOn] = [step > 0, step < moves.length];
  const seek = (target: number) => () => playback.seek(target);
  const toggle = () => (playback.playing ? playback.pause() : playback.play());

  return html`<div class="controls">
    <div class="row">
      <input type="range" aria-label=${words.scrub} aria-valuetext=${words.stepOf(step, moves.length)}
        max=${moves.length} .value=${String(step)} ?disabled=${moves.length === 0}
        @input=${(event: Event) => playback.seek(numberIn(event))}>
      <span class="count muted" aria-hidden="true">${step} / ${moves.length}</span>
    </div>
    <div class="row">
      ${iconButton(FIRST, words.first, seek(0), canGoBack)}
      ${iconButton(BACK, words.back, seek(step - 1), canGoBack)}
      ${iconButton(playback.playing ? PAUSE : PLAY, playback.playing ? words.pause : words.play, toggle, moves.length > 0, 'primary')}
      ${iconButton(FORWARD, words.forward, seek(step + 1), canGoOn)}
      ${iconButton(LAST, words.last, seek(moves.length), canGoOn)}
      <select aria-label=${words.speed} @change=${(event: Event) => playback.setSpeed(numberIn(event))}>
        ${SPEEDS.map((speed) => html`<option value=${speed} .selected=${speed === playback.speed}>${speed}×</option>`)}
      </select>
    </div>
  </div>`;
}
