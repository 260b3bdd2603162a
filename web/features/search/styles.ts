import { css } from 'lit';

/** Every part keeps its size from step to step, so that the controls stay under the hand. */
export const searchStyles = css`
  .search {
    position: relative;
    --_ink: color-mix(in srgb, var(--_accent) 65%, var(--_text));
    --_tint: color-mix(in srgb, var(--_accent) 14%, var(--_surface));
    --_queued: color-mix(in srgb, var(--_accent) 42%, var(--_light));
  }
  ol, dl, dd { margin: 0; list-style: none; }

  .chooser { display: flex; flex-wrap: wrap; align-items: center; gap: 0.4em 0.7em; margin-bottom: 1em; font-size: 0.875em; }
  .tabs { display: flex; flex: 1 1 100%; flex-wrap: wrap; padding: 0.2em; border-radius: 0.75em; background: var(--_wash); }
  .tabs button { flex: 1 1 auto; min-height: 2.3em; padding: 0 0.5em; border: 0; background: none; }
  .tabs button[aria-pressed='true'] { background: var(--_surface); color: var(--_ink); box-shadow: 0 0 0 1px var(--_line); }
  .chooser select { padding: 0 0.3em; }
  .chooser label { display: flex; align-items: center; gap: 0.25em; min-height: 2em; cursor: pointer; }
  .corner { display: flex; justify-content: end; font-size: 0.875em; }
  .corner button { margin-top: 0.6em; }

  .watch {
    display: grid;
    grid-template: 'title title' 'node aside' 'dials dials' 'plot plot' 'transport transport' 'sentence sentence' 'totals totals' 'code code' / minmax(0, 1fr) minmax(0, 1fr);
    gap: 0.6em 0.8em;
  }
  .title { grid-area: title; display: flex; justify-content: space-between; gap: 1em; min-height: 2.9em; }
  .headline { margin: 0; font-size: 1.15em; }
  .tallies { flex: none; font-size: 0.8em; text-align: right; white-space: pre; }
  .node { grid-area: node; aspect-ratio: 1; contain: size; }
  .aside { grid-area: aside; display: flex; flex-direction: column; align-items: start; gap: 0.3em 0.8em; contain: size; }
  .aside p { font-size: 0.8em; line-height: 1.3; }
  .goal knight-board { width: 3.9em; height: 3.9em; }
  .aside .goal { display: flex; align-items: center; gap: 0 0.5em; }

  .dials { grid-area: dials; display: flex; align-items: end; justify-content: space-evenly; height: 3.1em; padding: 0.25em; border-radius: 0.6em; background: var(--_wash); color: var(--_muted); line-height: 1.55em; }
  .dial { display: grid; min-width: 1.7em; text-align: center; }
  .dial small { font-size: 0.78em; line-height: 1.25; }
  .dial b { color: var(--_text); font-size: 1.2em; }
  .dial.long b { font-size: 1em; }
  .over, .over b { color: var(--_ink); font-weight: 700; }

  .plot { grid-area: plot; display: grid; grid-template-rows: minmax(15em, 1fr) auto; gap: 0.3em; }
  .chart { position: relative; }
  .chart svg { position: absolute; width: 100%; height: 100%; border-radius: 0.3em; cursor: pointer; overflow: visible; user-select: none; -webkit-user-select: none; -webkit-tap-highlight-color: transparent; }
  .chart svg:focus:not(:focus-visible) { outline: none; }
  .chart text { fill: var(--_muted); text-anchor: middle; dominant-baseline: central; }
  .chart .axis { font-size: 11px; text-anchor: end; }
  .tally { font-size: 9.5px; }
  .rule { stroke: var(--_wash); }
  .edge { fill: none; stroke: var(--_dark); stroke-width: 1.25; }
  .edge.cut { stroke-dasharray: 2 3; }
  .edge.lit, .edge.meeting { stroke: var(--_accent); stroke-width: 2.5; }
  .edge.meeting { stroke-width: 7; stroke-linecap: round; opacity: 0.45; }
  .spot circle, .band { fill: var(--_dark); }
  .spot text { fill: #15181b; }
  .spot.queued circle, .band.queued { fill: var(--_queued); }
  .spot.lit circle { fill: var(--_accent); }
  .spot.lit text { fill: var(--_on-accent); font-weight: 600; }
  .spot.cut circle { fill: var(--_surface); stroke: color-mix(in srgb, var(--_text) 35%, var(--_surface)); }
  .spot.cut text { fill: var(--_muted); }
  .spot.cut.lit circle { stroke: var(--_accent); }
  .spot.cut.lit text { fill: var(--_ink); }
  .halo { fill: var(--_accent); opacity: 0.3; }
  .fold { fill: var(--_dark); opacity: 0.5; }
  .legend { display: flex; flex-wrap: wrap; justify-content: center; gap: 0 0.9em; font-size: 0.75em; }
  .legend svg { width: 1em; height: 1em; margin-right: 0.3em; vertical-align: -0.12em; }

  .transport { grid-area: transport; display: grid; gap: 0.3em 1.5em; }
  .pace { width: 9.5em; font-size: 0.8em; text-align: right; }
  .words { grid-area: sentence; }
  .sentence { min-height: 5.6em; padding: 0.5em 0.8em; border-radius: 0.6em; background: var(--_tint); font-size: 0.9em; display: flex; align-items: center; }
  .move { white-space: nowrap; }

  .totals { grid-area: totals; display: flex; flex-direction: column; gap: 0.35em; height: 10.5em; font-size: 0.875em; }
  .caption { font-weight: 600; }
  .totals > .muted { flex: none; }
  /* Reversed, so that it keeps its newest row in view. */
  .scroll { display: flex; flex-direction: column-reverse; overflow: auto; scrollbar-width: thin; }
  .rounds button { display: grid; grid-template-columns: 4.6em 1fr 6.5em; width: 100%; min-height: 1.75em; padding: 0 0.2em; border: 0; text-align: left; outline-offset: -2px; }
  .rounds span:last-child { text-align: right; }
  .bar { display: block; flex: none; width: 100%; height: 0.8em; overflow: visible; }
  .bar rect { fill: var(--_dark); }
  .bar line { stroke: var(--_line); }
  .totals > .bar { border-radius: 2px; background: var(--_wash); }
  .rounds li:last-child rect, .running rect { fill: var(--_accent); }
  .queue { display: grid; grid-template-columns: repeat(6, 1fr); gap: 0.25em; margin-bottom: 0.5em; }
  .queue::before { content: ''; grid-area: 1 / 1; aspect-ratio: 1; }
  .queue li:first-child { grid-area: 1 / 1; }
  .queue button { display: block; width: 100%; aspect-ratio: 1; padding: 2px; border-color: transparent; border-radius: 0.3em; contain: size; }
  .queue knight-board { height: 100%; }

  .totals.tall { height: 14em; }
  .lists { display: grid; grid-template-columns: 1fr 1fr; gap: 0 1.2em; flex: 1; }
  .lists button, .columns { display: flex; width: 100%; min-height: 1.75em; align-items: center; padding: 0 0.3em; border: 0; border-radius: 0.3em; font-weight: 400; outline-offset: -2px; }
  .lists span { flex: 1; text-align: right; }
  .lists span:first-child { flex: 3.2; text-align: left; white-space: nowrap; }
  .lists .key { font-weight: 700; }
  .lists [aria-current='true'] { background: var(--_tint); }

  .formula { display: flex; flex-wrap: wrap; align-items: center; gap: 0.3em 0.5em; margin-bottom: 0.8em; font-size: 0.875em; }
  .formula input { flex: 1; min-width: 0; min-height: 2.4em; box-sizing: border-box; padding: 0 0.6em; border: 1px solid var(--_muted); border-radius: 0.5em; background: none; color: inherit; font: max(1em, 16px) ui-monospace, Menlo, Consolas, monospace; }
  .formula details { flex-basis: 100%; }
  .formula dl { display: grid; grid-template-columns: minmax(6em, max-content) minmax(50%, 1fr); gap: 0.2em 1em; }
  summary { padding: 0.3em 0; color: var(--_muted); cursor: pointer; }
  .assessment { display: flex; flex-wrap: wrap; align-items: start; gap: 0.8em 1.5em; margin-bottom: 1em; padding-bottom: 1em; border-bottom: 1px solid var(--_line); }
  .verdict { flex: 2 1 13em; display: grid; justify-items: start; gap: 0.3em; }
  .verdict p:not(.headline), .verdict button { font-size: 0.875em; }
  .assessment figure { flex: 1 1 16em; margin: 0; }
  .assessment figcaption, .footnote { color: var(--_muted); font-size: 0.8em; }
  .assessment .witness { flex: 0 0 9.5em; }
  .estimates { display: block; width: 100%; fill: none; }
  .estimates text { fill: var(--_muted); font-size: 11px; text-anchor: middle; dominant-baseline: central; }
  .estimates .axes { stroke: var(--_line); }
  .estimates .range { stroke: var(--_dark); opacity: 0.6; }
  .estimates .over { stroke: #d6452f; }
  .estimates .exact { stroke: var(--_muted); stroke-dasharray: 4 3; }
  .estimates .mean { stroke: var(--_text); stroke-width: 2; }
  .footnote { margin-top: 0.8em; }
  .shortest { margin-top: 0.4em; padding: 0.5em 0.8em; border-radius: 0.6em; background: var(--_wash); font-size: 0.9em; }

  .lineup { margin: -0.6em 0 0.8em; font-size: 0.875em; }
  .lineup [role='group'] { display: grid; grid-template-columns: 7.5em 1fr; align-items: start; line-height: 2; }
  .lineup p { display: flex; flex-wrap: wrap; gap: 0 1em; }
  .lineup label { display: flex; align-items: center; gap: 0.25em; min-height: 2em; cursor: pointer; }

  .code { grid-area: code; font: 0.78em / 1.6 ui-monospace, Menlo, Consolas, monospace; }
  .code li { padding: 0 0.5em 0 3.5em; border-left: 3px solid var(--_line); color: var(--_muted); text-indent: -3em; white-space: pre-wrap; }
  .code [aria-current] { border-color: var(--_accent); background: var(--_tint); color: var(--_text); }

  .mistake { display: flex; align-items: start; gap: 1em; }
  .mistake knight-board { flex: none; width: clamp(4.5em, 14cqw, 8em); }
  .mistake div { display: grid; justify-items: start; gap: 0.4em; }
  .mistake p:has(b:empty) { margin-top: -0.4em; }
  .mistake button { white-space: normal; }
  .trouble { display: flex; align-items: center; justify-content: space-between; gap: 1em; margin: 0 0 0.8em; }

  .lead { display: flex; align-items: start; gap: 0.9em; }
  .lead > knight-board { flex: none; width: clamp(5.2em, 13cqw, 7em); }
  .lead [role='status'] { flex: 1; }
  .entries { margin: 0.8em 0 0.5em; }
  .entries li { padding: 0.6em 0 0.7em; border-top: 1px solid var(--_line); }
  .entries p { margin-bottom: 0.3em; }
  .entries dl { display: grid; gap: 0 2em; font-size: 0.85em; }
  .entries dl div { display: grid; grid-template-columns: 4.8em 1fr; align-items: center; }
  .entries dt { color: var(--_muted); }
  .entries dd { display: grid; grid-template-columns: 1fr 6.8em; align-items: center; text-align: right; }
  .entries .plain dd { display: block; }
  .comparison .foot { flex-wrap: wrap; justify-content: end; }
  .comparison .facts { flex-basis: 16em; }

  @media print {
    .chooser, .lineup, .transport, .entries > :not(.ended), .comparison:has(.running) [role='status'] { display: none; }
  }

  @container (min-width: 40em) {
    .corner { position: absolute; top: 0; right: 0; }
    .corner button { margin: 0.1em 0 0; }
    .chooser { padding-right: 6em; }
    .tabs { flex: 0 1 auto; }
    .tabs button { padding: 0 0.8em; }
    .watch {
      grid-template: 'title title title' 'node plot plot' 'dials plot plot' 'aside plot plot' 5.4em 'transport transport transport' 'sentence sentence sentence' 'totals totals code' / 15em minmax(0, 1fr) 21em;
      column-gap: 1.5em;
    }
    .title { min-height: 2.6em; }
    .aside { flex-direction: row; }
    .aside .goal { display: block; }
    .transport { grid-template-columns: 3fr 2fr; }
    .sentence { min-height: 3.9em; }
    .totals { height: auto; contain: size; }
    .totals.tall { height: 13.6em; }
    .entries dl { grid-template-columns: repeat(3, 1fr) 6.5em 8em; }
    .entries dl div { grid-template: 'name value' 'bar bar' / auto 1fr; }
    .entries dd { display: contents; }
    .entries .plain { align-content: start; }
    .entries .plain dd { grid-area: value; }
    .entries dd span { grid-area: value; }
    .entries .bar { grid-area: bar; height: 1em; margin-top: 0.15em; }
  }
`;
