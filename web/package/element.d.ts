/** The types of `knight-puzzle/element`: the element's own, and those for React's JSX. */
import type { ATTRIBUTES } from '../element/attributes.ts';
import type { KnightEvents, KnightPuzzle } from '../element/index.ts';

export * from '../element/index.ts';

type Properties = {
  [Name in keyof KnightPuzzle & (keyof typeof ATTRIBUTES | 'maxMoves')]?:
    | KnightPuzzle[Name]
    | undefined;
};

/** React 19 adds a listener for each property whose name is `on` and the event's exact type. */
type Listeners = {
  [Type in keyof KnightEvents as `on${Type}`]?: (event: KnightEvents[Type]) => void;
};

export interface KnightPuzzleProps extends Properties, Listeners {
  'max-moves'?: number | `${number}` | undefined;
  ref?:
    | { current: KnightPuzzle | null }
    | ((element: KnightPuzzle | null) => void)
    | null
    | undefined;
}

// This imports nothing from React and names none of its types, so it compiles where there is none.
declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
      'knight-puzzle': Omit<IntrinsicElements[keyof IntrinsicElements & 'div'], 'ref'> &
        KnightPuzzleProps;
    }
  }
}
