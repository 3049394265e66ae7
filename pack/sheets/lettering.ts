/** Three pixels by five. Each octal digit is a row, from the top, and its highest bit the left pixel. */
const GLYPHS = new Map(
  `A25755 B65656 C34443 D65556 E74647 F74644 G34553 H55755 I72227 J11152 K55655 L44447 M57755 N65555
   O25552 P65644 Q25573 R65655 S34216 T72222 U55557 V55552 W55775 X55255 Y55222 Z71247 075557 126227
   261247 361216 455711 574616 634757 771222 875757 975716 -00700 _00007 .00002 %51245`
    .split(/\s+/)
    .map((glyph) => [glyph[0], [...glyph.slice(1)].map(Number)]),
);

export const LETTER_WIDTH = 4;
export const LETTER_HEIGHT = 5;

/** The pixels that spell `text` in capitals. A character that the font lacks is a space. */
export function* inkOf(text: string): Generator<[x: number, y: number]> {
  for (const [place, character] of [...text.toUpperCase()].entries()) {
    for (const [y, row] of (GLYPHS.get(character) ?? []).entries()) {
      for (let x = 0; x < LETTER_WIDTH - 1; x++) {
        if (row & (4 >> x)) yield [place * LETTER_WIDTH + x, y];
      }
    }
  }
}
