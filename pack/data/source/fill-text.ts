import { asArray, atLevel, type SourceValue } from "../object-rows.ts";

type Figures = Readonly<Record<string, SourceValue | undefined>>;

/** Puts figures in the place of `{name}` and `{name%}`. Those that differ among `levels` read "30/40/50". */
export function fillText(id: string, text: SourceValue, figures: Figures, levels: readonly number[]): string {
  const template = String(levels.length === 1 ? atLevel(text, levels[0]) : asArray(text)[0]);
  return template.replace(/\{(\w+)(%?)\}/g, (_, name: string, percent: string) => {
    const figure = figures[name];
    if (figure === undefined) throw new Error(`${id}: its text names {${name}}, which it does not have`);
    const numbers = levels.map((level) => Math.abs(Number(atLevel(figure, level))) * (percent ? 100 : 1));
    const shown = numbers.map((number) => String(Number(number.toFixed(2))));
    return (new Set(shown).size === 1 ? shown[0] : shown.join("/")) + percent;
  });
}
