import { PageSizes, rgb, type PDFDocument, type PDFFont, type PDFPage } from '@cantoo/pdf-lib';
import { Refusal } from '#domain/refusal';

/** Millimetres from the top left corner of an A4 page. */
export const PAGE = { left: 25, right: 190, top: 25, bottom: 266 } as const;

const POINTS_PER_MM = 72 / 25.4;
const COLOURS = {
  ink: rgb(0.11, 0.18, 0.21),
  muted: rgb(0.32, 0.38, 0.42),
  sea: rgb(0.09, 0.25, 0.35),
  rule: rgb(0.79, 0.71, 0.55),
};

export interface TextStyle {
  /** Points. */
  size?: number;
  bold?: boolean;
  colour?: keyof typeof COLOURS;
  /** The text ends at `x` rather than starting there. */
  right?: boolean;
}

const BODY_SIZE = 9.5;
export const lineHeight = (size = BODY_SIZE): number => (size * 1.38) / POINTS_PER_MM;

/** Pages to draw on in millimetres, with a cursor that runs down them. */
export class Sheet {
  y: number = PAGE.top;
  page: PDFPage;
  readonly #known: Set<number>;

  constructor(
    readonly document: PDFDocument,
    private readonly fonts: { regular: PDFFont; bold: PDFFont },
  ) {
    this.page = document.addPage(PageSizes.A4);
    this.#known = new Set(fonts.regular.getCharacterSet());
  }

  /** An emoji may go, but a name with letters missing would be another name. */
  #printable(text: string): string {
    const unknown = [...text].filter(
      (character) => !this.#known.has(character.codePointAt(0) ?? 0),
    );
    const letter = unknown.find((character) => /\p{L}/u.test(character));
    if (letter) {
      throw new Refusal(
        'INVALID',
        `Das Zeichen „${letter}“ lässt sich nicht drucken. Bitte verwenden Sie lateinische Buchstaben.`,
      );
    }
    return [...text].filter((character) => !unknown.includes(character)).join('');
  }

  width(text: string, { size = BODY_SIZE, bold }: TextStyle = {}): number {
    const font = bold ? this.fonts.bold : this.fonts.regular;
    return font.widthOfTextAtSize(this.#printable(text), size) / POINTS_PER_MM;
  }

  /** `y` is the baseline. */
  text(text: string, x: number, y: number, style: TextStyle = {}): void {
    this.page.drawText(this.#printable(text), {
      ...this.#point(style.right ? x - this.width(text, style) : x, y),
      size: style.size ?? BODY_SIZE,
      font: style.bold ? this.fonts.bold : this.fonts.regular,
      color: COLOURS[style.colour ?? 'ink'],
    });
  }

  /** Breaks between words, and inside a word only where it is wider than the line. */
  wrap(text: string, width: number, style: TextStyle = {}): string[] {
    const fits = (line: string) => this.width(line.trimEnd(), style) <= width;
    const pieces = text.split(/(?<= )/).flatMap((word) => (fits(word) ? [word] : [...word]));
    const lines = [''];
    for (const piece of pieces) {
      const last = lines.length - 1;
      if (fits(lines[last] + piece)) lines[last] += piece;
      else lines.push(piece);
    }
    return lines.map((line) => line.trim());
  }

  /** Draws lines downwards from the baseline `y`, and gives the next free baseline. */
  lines(lines: readonly string[], x: number, y: number, style: TextStyle = {}): number {
    lines.forEach((line, n) => this.text(line, x, y + n * lineHeight(style.size), style));
    return y + lines.length * lineHeight(style.size);
  }

  paragraph(text: string, style: TextStyle = {}, width = PAGE.right - PAGE.left): void {
    const lines = this.wrap(text, width, style);
    this.makeRoom(lines.length * lineHeight(style.size));
    this.y = this.lines(lines, PAGE.left, this.y, style) + 2;
  }

  rule(y: number, from: number = PAGE.left, to: number = PAGE.right, thickness = 0.4): void {
    this.page.drawLine({
      start: this.#point(from, y),
      end: this.#point(to, y),
      thickness,
      color: COLOURS.rule,
    });
  }

  /** Fills an SVG path whose unit is `unit` millimetres, with its origin at `x`, `y`. */
  shape(path: string, x: number, y: number, unit: number): void {
    this.page.drawSvgPath(path, {
      ...this.#point(x, y),
      scale: unit * POINTS_PER_MM,
      color: rgb(0, 0, 0),
    });
  }

  /** Turns the page unless `height` still fits, and says whether it did. */
  makeRoom(height: number): boolean {
    if (this.y + height <= PAGE.bottom) return false;
    this.page = this.document.addPage(PageSizes.A4);
    this.y = PAGE.top;
    return true;
  }

  #point(x: number, y: number) {
    return { x: x * POINTS_PER_MM, y: this.page.getHeight() - y * POINTS_PER_MM };
  }
}
