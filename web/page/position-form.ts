/** The fields for a position and its goal, and the way that the page opens a puzzle. */
import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { valueIn } from '../board/dom.ts';
import { prefersStillness } from '../board/drawing.ts';
import type { Scene } from '../board/scene.ts';
import { autoplay, closeEditor, inTurn, newPuzzle, pause, retry, seek } from '../state/actions.ts';
import { isOpenPuzzle } from '../state/link.ts';
import { MAX_SIDE } from '../state/position.ts';
import { type Settings, settingFrom } from '../state/settings.ts';
import {
  type Action,
  errorOf,
  isTransient,
  puzzleOf,
  type State,
  showsOf,
  slice,
} from '../state/state.ts';
import { pageWords } from './words.ts';

type Field = 'position' | 'goal';

/** What was typed and has not been submitted, or for the goal, has not met a new position yet. */
const typed = slice<{ [Name in Field]?: string | undefined }>('form', 'puzzle', {});

/** Opens `puzzle` in the mode in view, or goes back to its start. A solution plays at once. */
export const present =
  (puzzle: Settings): Action =>
  (state) => {
    const isOpen = isOpenPuzzle(state, puzzle) && !errorOf(state);
    const opened = isOpen ? inTurn(closeEditor, retry, seek(0)) : newPuzzle(puzzle);
    return inTurn(opened, prefersStillness() ? pause : autoplay)(state);
  };

function textsOf(state: State) {
  const { position = puzzleOf(state).position, goal = state.settings.goal } = typed.of(state);
  return { position, goal };
}

/** A goal that came with a puzzle belongs to its position. One that was just typed is for the next. */
const submit: Action = (state) => {
  const { position, goal } = textsOf(state);
  const typedGoal = typed.of(state).goal;
  const samePosition = position === puzzleOf(state).position;
  const puzzle = {
    position,
    rules: samePosition ? state.settings.rules : undefined,
    goal: settingFrom('goal', (samePosition ? goal : typedGoal) ?? null),
  };
  const kept = typed.set({
    position: undefined,
    goal: samePosition && puzzle.goal ? typedGoal : undefined,
  });
  return inTurn(present(puzzle), kept)(state);
};

/** Brings out the goal's field, which is otherwise there only for a puzzle that has one. */
export function askForGoal({ state, dispatch }: Scene): void {
  dispatch(typed.set({ goal: textsOf(state).goal ?? '' }));
  queueMicrotask(() => document.getElementById('goal')?.focus());
}

function fieldView({ state, language, dispatch }: Scene, field: Field, text: string) {
  const error = errorOf(state);
  const aboutText = error && !isTransient(error) && !error.params.name;
  const onInput = (event: InputEvent) => {
    dispatch(typed.set({ [field]: valueIn(event) }));
    if (event.inputType === 'insertFromPaste') dispatch(submit);
  };
  // Rows may be typed on lines of their own, so Enter submits only what is written with slashes.
  const onKey = (event: KeyboardEvent) => {
    const finished =
      event.ctrlKey || event.metaKey || (valueIn(event).includes('/') && !event.shiftKey);
    if (event.key !== 'Enter' || !finished || event.isComposing) return;
    event.preventDefault();
    dispatch(submit);
  };
  return html`<label for=${field}>${pageWords(language).fields[field]}</label>
    <textarea id=${field} rows=${Math.min(text.split('\n').length, MAX_SIDE + 1)} wrap="off"
      spellcheck="false" autocapitalize="off" autocomplete="off" aria-describedby="notation"
      aria-invalid=${Boolean(aboutText && (error.source ?? 'position') === field)}
      .value=${live(text)} @input=${onInput} @keydown=${onKey}
      @focus=${(event: Event) => (event.target as HTMLTextAreaElement).select()}></textarea>`;
}

export function positionForm(scene: Scene) {
  const words = pageWords(scene.language);
  const { position, goal } = textsOf(scene.state);
  const onSubmit = (event: Event) => {
    event.preventDefault();
    scene.dispatch(submit);
  };
  return html`<form class="position" @submit=${onSubmit}>
    ${fieldView(scene, 'position', position)}
    <button class="primary">${showsOf(scene.state) === 'game' ? words.load : words.solve}</button>
    ${goal === undefined ? nothing : fieldView(scene, 'goal', goal)}
    <p id="notation" class="muted">${words.notation}</p>
  </form>`;
}
