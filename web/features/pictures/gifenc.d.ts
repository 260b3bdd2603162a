/** The part of gifenc that gif.ts uses. It ships no types. */
declare module 'gifenc' {
  export type Colour = number[];

  export interface FrameOptions {
    /** Only for the first frame, whose palette the others share. */
    palette?: Colour[] | undefined;
    delay: number;
    dispose: number;
    transparent: boolean;
    transparentIndex: number;
  }

  export interface Encoder {
    writeFrame(indices: Uint8Array, width: number, height: number, options: FrameOptions): void;
    finish(): void;
    bytesView(): Uint8Array<ArrayBuffer>;
  }

  export function GIFEncoder(): Encoder;
  export function quantize(rgba: Uint8ClampedArray, colours: number): Colour[];
  export function nearestColorIndex(palette: Colour[], colour: Colour): number;
}
