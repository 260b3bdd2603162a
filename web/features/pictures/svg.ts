/**
 * Writes a picture as SVG 1.1 with no script and no CSS, which wikis and strict policies refuse.
 * It moves by SMIL. A program that ignores SMIL shows the first moment.
 */
import { type Attributes, escapeText, tag } from './markup.ts';
import {
  baselineOf,
  FONT,
  type Group,
  type Path,
  type Picture,
  pixelsOf,
  type Shape,
  type Span,
  showsAt,
  type Text,
  type Waypoint,
} from './picture.ts';

const rounded = (value: number, digits = 1): number => Number(value.toFixed(digits));

const pathTag = ({ path, fill = 'none', stroke }: Path) =>
  tag('path', {
    d: path,
    fill,
    stroke: stroke?.colour,
    'stroke-width': stroke?.width,
    'stroke-opacity': stroke?.opacity,
    'stroke-dasharray': stroke?.dashes?.join(' '),
  });

function textTag(shape: Text): string {
  const attributes = {
    x: rounded(shape.x),
    y: rounded(baselineOf(shape)),
    fill: shape.fill,
    'font-size': rounded(shape.size),
    'font-weight': shape.bold && 'bold',
    'text-anchor': shape.centred && 'middle',
  };
  return tag('text', attributes, escapeText(shape.text));
}

function transformOf({ pose: { x = 0, y = 0, scale = 1 } = {} }: Group): string {
  const moved = x || y ? [`translate(${rounded(x)} ${rounded(y)})`] : [];
  return [...moved, ...(scale === 1 ? [] : [`scale(${rounded(scale, 4)})`])].join(' ');
}

/** The attributes that take an animation through `steps`, once in each turn of the loop. */
const loop = (duration: number, steps: [time: number, value: string | number][]): Attributes => ({
  dur: `${duration}ms`,
  repeatCount: 'indefinite',
  keyTimes: steps.map(([time]) => rounded(time / duration, String(duration).length)).join(';'),
  values: steps.map(([, value]) => value).join(';'),
});

function visibilityTag([from, until]: Span, duration: number): string {
  const steps: [number, string][] = [[from, 'visible']];
  if (from > 0) steps.unshift([0, 'hidden']);
  if (until < duration) steps.push([until, 'hidden']);
  if (steps.length === 1) return '';
  const attributes = { attributeName: 'visibility', calcMode: 'discrete' };
  return tag('animate', { ...attributes, ...loop(duration, steps) });
}

function flightTags(flight: Waypoint[], duration: number): string {
  const [first, last] = [flight[0], flight.at(-1)];
  if (!first || !last) return '';
  const whole = [{ ...first, time: 0 }, ...flight, { ...last, time: duration }];
  const animate = (type: string, value: (point: Waypoint) => string | number) => {
    const steps = whole.map((point): [number, string | number] => [point.time, value(point)]);
    const attributes = { attributeName: 'transform', type, additive: 'sum' };
    return tag('animateTransform', { ...attributes, ...loop(duration, steps) });
  };
  return (
    animate('translate', ({ x, y }) => `${rounded(x)} ${rounded(y)}`) +
    animate('scale', ({ scale }) => rounded(scale, 2))
  );
}

export function toSvg(picture: Picture): string {
  const { duration } = picture;
  const definitions = new Map<string, string>();
  // Both pictures may stand in one document, where an id must not repeat.
  const prefix = duration ? 'solution' : 'position';

  function write(shape: Shape): string {
    if ('path' in shape) return pathTag(shape);
    if ('text' in shape) return textTag(shape);
    const { name, shapes, during, flight } = shape;
    const attributes = {
      transform: transformOf(shape),
      visibility: !showsAt(shape, 0) && 'hidden',
    };
    const motion =
      (during ? visibilityTag(during, duration) : '') + flightTags(flight ?? [], duration);
    if (!name) return shapes.length > 0 ? tag('g', attributes, motion + writeAll(shapes)) : '';
    const id = `${prefix}-${name}`;
    if (!definitions.has(id)) definitions.set(id, tag('g', { id }, writeAll(shapes)));
    return tag('use', { 'xlink:href': `#${id}`, ...attributes }, motion || undefined);
  }
  const writeAll = (shapes: Shape[]) => shapes.map(write).filter(Boolean).join('\n');

  const drawing = writeAll([picture.paper, ...picture.shapes]);
  const root = {
    xmlns: 'http://www.w3.org/2000/svg',
    'xmlns:xlink': 'http://www.w3.org/1999/xlink',
    version: '1.1',
    ...pixelsOf(picture),
    viewBox: `0 0 ${rounded(picture.width)} ${rounded(picture.height)}`,
    'xml:lang': picture.language,
    'font-family': FONT,
    'stroke-linecap': 'round',
    'stroke-linejoin': 'round',
  };
  const parts = [
    tag('title', {}, escapeText(picture.title)),
    tag('desc', {}, escapeText(picture.description)),
    tag('defs', {}, [...definitions.values()].join('\n')),
    drawing,
  ];
  return `<?xml version="1.0" encoding="UTF-8"?>\n${tag('svg', root, `\n${parts.join('\n')}\n`)}\n`;
}
