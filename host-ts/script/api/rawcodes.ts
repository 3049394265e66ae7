// An object's id is four characters to the rules, and their big-endian number to a script.
const BYTE = 0xff;

/** 0 for no id. */
export function rawcodeOf(id: string): number {
  let code = 0;
  for (let index = 0; index < id.length; index++) code = (code << 8) | (id.charCodeAt(index) & BYTE);
  return code;
}

export function idOfRawcode(code: number): string {
  return String.fromCharCode(code >>> 24, (code >> 16) & BYTE, (code >> 8) & BYTE, code & BYTE);
}
