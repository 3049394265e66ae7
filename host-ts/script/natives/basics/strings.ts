import { limit } from "../../../game/limit.ts";
import { bytesOfText, isAscii, textOfBytes } from "../../runtime/byte-strings.ts";
import { ANY_REAL, BOOLEAN, INTEGER, type Kind, STRING } from "../../runtime/kinds.ts";
import { native, type Subject } from "../../runtime/native.ts";
import { toInteger } from "./numbers.ts";
import { stringHash } from "./string-hash.ts";

const USUAL_DECIMALS = 3;
const MOST_DECIMALS = 9;
const WIDEST_NUMBER = 256;
const CHARACTERS_AN_OPERATION = 4;

/** For natives that read all of a string. */
const SCANNED: Kind<string> = {
  ...STRING,
  read(script, value) {
    const text = STRING.read(script, value) ?? "";
    script.threads.charge(text.length / CHARACTERS_AN_OPERATION);
    return text;
  },
};

/** Places count bytes. An end before the start means the rest; a start past the end gives null. */
function cut(text: string, start: number, end: number): string | undefined {
  const bytes = isAscii(text) ? undefined : bytesOfText(text);
  if (start < 0 || start > (bytes ?? text).length) return undefined;
  const until = end < start ? undefined : end;
  return bytes ? textOfBytes(bytes.subarray(start, until)) : text.slice(start, until);
}

function changeCase(text: string, isUpper: boolean): string {
  return text.replace(/[A-Za-z]+/g, (run) => (isUpper ? run.toUpperCase() : run.toLowerCase()));
}

export const strings: Subject = {
  title: "Strings",
  natives: {
    I2S: native([INTEGER], STRING, (_, value) => String(value)),
    R2S: native([ANY_REAL], STRING, (_, value) => value.toFixed(USUAL_DECIMALS)),
    R2SW: native([ANY_REAL, INTEGER, INTEGER], STRING, (_, value, width, decimals) =>
      value.toFixed(limit(decimals, 1, MOST_DECIMALS)).padStart(Math.min(width, WIDEST_NUMBER)),
    ),
    S2I: native([SCANNED], INTEGER, (_, text) => toInteger(Number(text.match(/^\s*[-+]?\d+/)?.[0] ?? 0))),
    S2R: native([SCANNED], ANY_REAL, (_, text) => Number(text.match(/^\s*[-+]?(\d+\.?\d*|\.\d+)/)?.[0] ?? 0)),
    SubString: native([SCANNED, INTEGER, INTEGER], STRING, (_, text, start, end) => cut(text, start, end)),
    StringLength: native([SCANNED], INTEGER, (_, text) => (isAscii(text) ? text : bytesOfText(text)).length),
    StringCase: native([SCANNED, BOOLEAN], STRING, (_, text, isUpper) => changeCase(text, isUpper)),
    StringHash: native([SCANNED], INTEGER, (_, text) => stringHash(text)),
  },
};
