// Files do not say which code page they are in, so it is judged from how the bytes above ASCII fall.

const FIRST_HIGH_BYTE = 0x80;
const FIRST_CYRILLIC_LETTER = 0xc0;
const FIRST_CYRILLIC_SMALL_LETTER = 0xe0;
/** Accents stand alone or in pairs between ASCII letters; other scripts fill whole words. */
const SHORTEST_WORD_BYTES = 3;
const SAMPLE_HIGH_BYTES = 4096;
const CLEAR_MAJORITY = 0.9;
const SAMPLE_CHARACTERS = 65536;

interface HighBytes {
  total: number;
  inWords: number;
  oddWords: number;
  cyrillicLetters: number;
  cyrillicSmallLetters: number;
}

/** Western, Cyrillic, Korean or Simplified Chinese text in its Windows code page. */
export function decodeLegacyText(bytes: Uint8Array): string {
  const high = countHighBytes(bytes);
  if (high.inWords * 2 <= high.total) return decode("windows-1252", bytes);
  if (looksCyrillic(high)) return decode("windows-1251", bytes);

  const korean = decode("euc-kr", bytes);
  if (shareOfNonAscii(korean, /[\uac00-\ud7a3]/g) >= CLEAR_MAJORITY) return korean;
  const chinese = decode("gbk", bytes);
  if (shareOfNonAscii(chinese, /[\u3000-\u9fff\uff00-\uffef]/g) >= CLEAR_MAJORITY) return chinese;
  return decode("windows-1252", bytes);
}

function decode(encoding: string, bytes: Uint8Array): string {
  // Streaming avoids a shortcut in some Node versions that reads Windows-1252 as ISO 8859-1.
  const decoder = new TextDecoder(encoding);
  return decoder.decode(bytes, { stream: true }) + decoder.decode();
}

function countHighBytes(bytes: Uint8Array): HighBytes {
  const high = { total: 0, inWords: 0, oddWords: 0, cyrillicLetters: 0, cyrillicSmallLetters: 0 };
  let run = 0;
  for (let index = 0; index <= bytes.length; index++) {
    const byte = index < bytes.length ? bytes[index] : 0;
    if (byte >= FIRST_HIGH_BYTE) {
      run++;
      high.total++;
      if (byte >= FIRST_CYRILLIC_LETTER) high.cyrillicLetters++;
      if (byte >= FIRST_CYRILLIC_SMALL_LETTER) high.cyrillicSmallLetters++;
      continue;
    }
    if (run >= SHORTEST_WORD_BYTES) {
      high.inWords += run;
      high.oddWords += run % 2;
    }
    run = 0;
    if (high.total >= SAMPLE_HIGH_BYTES) break;
  }
  return high;
}

function looksCyrillic(high: HighBytes): boolean {
  if (high.cyrillicLetters < high.total * CLEAR_MAJORITY) return false;
  // Double-byte text has words of even length only, and few bytes as high as the small letters.
  return high.oddWords > 0 || high.cyrillicSmallLetters * 2 > high.total;
}

function shareOfNonAscii(text: string, script: RegExp): number {
  const nonAscii = text.replace(/\p{ASCII}+/gu, "").slice(0, SAMPLE_CHARACTERS);
  return (nonAscii.match(script)?.length ?? 0) / Math.max(nonAscii.length, 1);
}
