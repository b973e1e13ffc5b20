// What a tree is drawn with, on the screen or in a file.

/**
 * @typedef {"text" | "page" | "edge" | "accent" | "caution" | "gold" | "home" | "tray" | "well" | "tile" | "tile-side" | "ink"} Ink
 * @typedef {{ fill?: Ink, stroke?: Ink, line?: number, radius?: number }} Paint
 * @typedef {object} Pen
 * @property {(segments: number[], ink: Ink, width: number) => void} lines Four numbers a segment.
 * @property {(x: number, y: number, width: number, height: number, paint: Paint) => void} box
 * @property {(text: string, x: number, y: number, size: number, ink: Ink) => void} text Centred.
 */

export {};
