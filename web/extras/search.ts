import { html } from 'lit';
import { type ConfigureDetail, emit } from '../element/events.ts';
import { KnightSearch } from '../search/search-element.ts';
import { define } from '../views/define.ts';
import { type Extras, editButton, gameView, warningsView } from '../views/game-view.ts';
import type { Scene } from '../views/scene.ts';

define('knight-search', KnightSearch);

/** The search view of `host`. What the reader chooses in it goes into the host's attributes. */
export function searchView(scene: Scene, extras: Extras, host: Element, visible: boolean) {
  if (scene.game.error) return gameView(scene, extras);
  const configure = (detail: ConfigureDetail) => {
    for (const [name, value] of Object.entries(detail)) {
      if (value === undefined) host.removeAttribute(name);
      else host.setAttribute(name, value);
    }
    emit(host, 'knight-configure', detail);
  };
  return html`<div class="card">
    <knight-search .scene=${scene} .visible=${visible} .configure=${configure}>
      ${editButton(scene, extras.edit)}
    </knight-search>
    ${warningsView(scene, extras.trouble)}
  </div>`;
}
