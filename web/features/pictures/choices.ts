/** What the reader has chosen in the Embed panel, and the settings of the board that it embeds. */
import { show } from '../../state/actions.ts';
import { canonicalOf } from '../../state/link.ts';
import { MODES, type Mode, type Settings } from '../../state/settings.ts';
import {
  exportedMovesOf,
  isRead,
  lineOf,
  modeOf,
  type State,
  showsOf,
  slice,
} from '../../state/state.ts';

export interface Choices {
  title: string;
  /** While there is none, it is the page's own address. */
  site?: string;
  /** While there is none, snippets follow the page's mode. */
  mode?: Mode;
  file: string;
  autoplay: boolean;
  editable: boolean;
  goal: boolean;
  coordinates: boolean;
  /** Whether the preview moves. While it is not chosen, the system's setting decides. */
  playing?: boolean;
}

export const embedChoices = slice<Choices>('embed', 'reader', {
  title: '',
  file: 'knights-position.svg',
  autoplay: false,
  editable: false,
  goal: true,
  coordinates: true,
});

export const canAutoplay = (mode: Mode): boolean =>
  ['solution', 'search'].includes(MODES[mode].shows);

/** The settings of an element that shows what the page shows in the chosen mode. */
export function embeddedOf(state: State, lang: string): Settings {
  const choices = embedChoices.of(state);
  const mode = choices.mode ?? modeOf(state);
  const flag = (on: boolean) => (on ? '' : undefined);
  const common = {
    mode: mode === 'solve' ? undefined : mode,
    editable: flag(choices.editable),
    lang,
  };
  if (mode === 'diagram' && mode !== modeOf(state)) {
    return { ...common, position: lineOf(state).position };
  }
  const shown = show(mode)(state);
  const autoplay = choices.autoplay && canAutoplay(mode);
  const made = { moves: exportedMovesOf(shown).join(',') || undefined, step: undefined };
  return {
    ...canonicalOf(shown),
    ...common,
    ...(showsOf(shown) === 'game' && isRead(shown) && made),
    ...(autoplay && { step: undefined }),
    position: state.reading?.start,
    autoplay: flag(autoplay),
  };
}
