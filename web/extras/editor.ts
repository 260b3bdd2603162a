import { html } from 'lit';
import type { EditDetail } from '../element/events.ts';
import { Draft, isFullFiveByFive } from '../game/draft.ts';
import { STANDARD_GOAL } from '../game/position.ts';
import { define } from '../views/define.ts';
import { KnightEditor } from '../views/editor.ts';
import type { Scene } from '../views/scene.ts';

define('knight-editor', KnightEditor);

/** The editor, opened on the puzzle's start. `close` gets the drawing, or nothing on Cancel. */
export function editorView({ game, language }: Scene, close: (drawn?: EditDetail) => void) {
  const start = game.line.start || STANDARD_GOAL;
  // A start that was refused has no goal. On the standard board, the standard one is the likely aim.
  const goal = game.puzzle?.goal ?? (isFullFiveByFive(start) ? STANDARD_GOAL : start);
  return html`<div class="card">
    <knight-editor .begin=${() => new Draft(start, goal)} .close=${close} .language=${language}></knight-editor>
  </div>`;
}
