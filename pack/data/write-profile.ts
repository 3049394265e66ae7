type ProfileValue = string | number | readonly (string | number)[];
export type ProfileSections = Readonly<Record<string, Readonly<Record<string, ProfileValue>>>>;

export function writeProfile(sections: ProfileSections): Uint8Array {
  const blocks = Object.entries(sections).map(([name, values]) => {
    const lines = Object.entries(values).map(([key, value]) => `${key}=${encodeValue(value)}`);
    return [`[${name}]`, ...lines, ""].join("\r\n");
  });
  return new TextEncoder().encode(blocks.join("\r\n"));
}

function encodeValue(value: ProfileValue): string {
  const items = typeof value === "object" ? Array.from(value, (item) => String(item ?? "")) : [String(value)];
  return items.map((item) => (/,|\/\//.test(item) ? `"${item}"` : item)).join(",");
}
