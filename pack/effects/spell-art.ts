// Which glow each ability and buff shows. An id that is not listed has the art of the code that it follows.
import {
  effectPath,
  STAND_IN_COLORS,
  STAND_IN_SHAPES,
} from "../../host-ts/render/effects/effect-stand-ins.ts";
import type { RuleObject } from "../data/object-rows.ts";
import { GLOW_COLORS, GLOW_SHAPES } from "./glow-shapes.ts";
import { GLOW_SPRAYS } from "./glow-sprays.ts";
import { writeGlow } from "./write-glow.ts";

type ShapeName = keyof typeof GLOW_SHAPES;
type ColorName = keyof typeof GLOW_COLORS;
type Role = "casterArt" | "targetArt" | "effectArt" | "areaArt" | "specialArt";

/** By shape and then colour, the ids that show it. */
type Assignments = { readonly [Shape in ShapeName]?: { readonly [Color in ColorName]?: string } };

const ON_TARGET: Assignments = {
  heal: { gold: "Ahea Anhe AOhw ANhs", green: "AIhe AIha AIrg Arej Arpl Arpb AEtq Ambt", teal: "AIre AIra" },
  sparkle: {
    gold: "Ainf AIda ANse ANtm AIsa",
    blue: "AIma AImr Arpm Aadm Adis Adch Asps Acmg Aprg Aams Aami Aste",
    white: "Aivs Aspl Acyc AIil Ashs",
    violet: "Acrs ANmr Acri Afae AUsl ANch Apos Aps2 ANdo AUdr AUdp",
    blood: "Ablo Auhf",
    ice: "AUfa AUfu Aslo",
  },
  pillar: { gold: "AHhb AHre Aast AIrs ANsa", violet: "AUan", white: "ANpr" },
  burst: {
    blue: "AHtb AOcl ANfl AEmb Afbk Amfl Alsh Aabs Advm Alit ANmo",
    fire: "ANfb ANso ANfd Auco Apxf",
    green: "AUdc AEsh ANab AHbn ANpa AUcs",
    white: "ACtb AEfk AUim",
  },
  smoke: { white: "Aply AOhx", earth: "ANdh" },
  star: { ice: "AEsf AEsd" },
  leaves: { green: "AEer AEfn Aeat Agra" },
  motes: { teal: "Awha" },
  aura: {
    gold: "AHad",
    blue: "AHab",
    fire: "AOae",
    blood: "AUav Aakb AOac",
    venom: "AUau",
    green: "AEah",
    white: "AEar",
  },
  // The rest are buffs.
  halo: {
    gold: "BHad",
    blue: "BHab",
    fire: "BOae",
    blood: "BUav Bakb BOac",
    venom: "BUau",
    green: "BEah",
    white: "BEar",
    violet: "BOvd",
  },
  glow: {
    gold: "Binf BHav Bspe Bdef",
    blue: "BIrm Brpm Bmfl",
    teal: "Bspl Bpsh",
    green: "BHbn",
    violet: "Bpos Bpoc BUan BIcb",
    blood: "Bbsk Bfzy BNcr BIpv",
  },
  mending: { green: "Brej BIrg BIrl Boar Brpl Beat AEtr BNhs" },
  flames: { fire: "BHfs Bbof Bliq BNbf BNic BNso BNrd BIcf Bpig BNpi", green: "BEim", blood: "BNdo" },
  fumes: {
    venom: "Bpoi Bpsd Bspo Bssd Bapl BEsh BIpb BIpd BNab BNpa",
    shadow: "Bcri BNba BUdd",
    earth: "BNdh BOeq BHtc BCtc",
  },
  frost: { ice: "Bfro Bfrz Bfre BHca Bcsd Bcsi BCbf BHbd", violet: "Bslo" },
  shell: { gold: "BHds Bvul BNsa", green: "Bams Bam2", blue: "BNms BNss" },
  orbs: { blue: "Blsh Bprg", ice: "BUfa" },
  snare: { white: "Bweb Bwea", earth: "Bena Beng", fire: "Bmlt" },
  thorns: { venom: "BEer" },
  whirl: { white: "Bcyc Bcy2 BOww Btsp" },
  dazed: { gold: "BPSE BSTN BNcs BNvc BUim", blue: "Bsta" },
  asleep: { ice: "BUsl BUsp Bust" },
  roused: { blood: "Bblo BUhf Buhf", fire: "Broa BNbr" },
  marked: { violet: "Bcrs BNsi Bfae", shadow: "BNht", blue: "Bdet Bshs" },
};

const ON_CASTER: Assignments = {
  stomp: { earth: "AOws ACtc Awar" },
  nova: { blue: "AHtc", white: "AEfk" },
  shout: { fire: "Aroa ANbr Atau", violet: "ANht AOvd", green: "AIha", blue: "AImr AItb", gold: "AIsa AIda" },
  pillar: {
    gold: "AHav AHre AOre AIrc ACrn AIlm AIem",
    blue: "AHmt AItp",
    violet: "AEme AUan",
    fire: "Aphx",
  },
  sparkle: {
    gold: "AHds AIvu AIam AIim AIsm AIxm AIaa AImi AIgo AIsp",
    green: "AIlu",
    blood: "Absk Afzy ANcr AIpv",
    blue: "ANms Aret",
  },
  smoke: { white: "AOwk AOmi AIvi Acpf Aetf Apsh ANef ANrg", earth: "Abur Astn", shadow: "Aave" },
  leaves: { green: "Abrf Arav" },
  blast: { fire: "Asds Adda Achd" },
  cleanse: { blue: "Adtn" },
  wisps: { green: "Aent" },
};

/** At the point aimed at, or over the area of an effect row. */
const ON_GROUND: Assignments = {
  nova: { ice: "AUfn", blue: "Asta" },
  cleanse: { blue: "Adis Adch AIdi", violet: "ANsi", teal: "AOfs AIta" },
  blast: { fire: "AHfs ANvc", green: "AUin ANin" },
  hail: { ice: "XHbz" },
  meteor: { fire: "XErf XNcs", green: "XErc" },
  circle: { green: "XEtq XNhs", ice: "XEsf XNmo", gold: "Xfla Xbdt XOre" },
  blaze: { fire: "XHfs Xbof XNvc" },
  mist: { white: "Xclf", shadow: "XUdd" },
  quake: { earth: "XOeq" },
};

/** Where a summoned unit appears, or a teleported one leaves and arrives. */
const ON_ARRIVAL: Assignments = {
  pillar: { blue: "AHmt AItp ANpr ANsa Awrp", fire: "AHpx ANlm ANdp" },
  sparkle: { violet: "AEbl AEsv Avng", ice: "AHwe ANwm AOsf", green: "Ahwd Aeye Asta AOwd" },
  smoke: { shadow: "Arai AIrd AUcb AIfs ACad AIan AUls", white: "AOmi AIil Amec ANsy ANef ANto" },
  leaves: { green: "AEfn ANsg ANsq ANsw AEst" },
};

const NAMED_LOOKS: Record<string, Look> = {
  "Warflow\\Effects\\item-glint.mdx": { shape: "glow", color: "gold" },
  "UI\\Feedback\\GoldCredit\\GoldCredit.mdx": { shape: "coins", color: "gold" },
};

const OVERHEAD_SHAPES: readonly string[] = ["dazed", "asleep", "roused", "marked"];

const STOCK_ART: Record<string, RuleObject["values"] | undefined> = {
  Abgm: { effectArt: "Abilities\\Spells\\Undead\\UndeadMine\\UndeadMineCircle.mdl" },
};

interface Look {
  readonly shape: ShapeName;
  readonly color: ColorName;
}

interface Use extends Look {
  readonly role: Role;
  readonly ids: readonly string[];
}

function usesOf(role: Role, assignments: Assignments): Use[] {
  return Object.entries(assignments).flatMap(([shape, colors]) =>
    Object.entries(colors).map(([color, ids]) => ({
      role,
      shape: shape as ShapeName,
      color: color as ColorName,
      ids: ids.split(" "),
    })),
  );
}

const USES = [
  ...usesOf("targetArt", ON_TARGET),
  ...usesOf("casterArt", ON_CASTER),
  ...usesOf("effectArt", ON_GROUND),
  ...usesOf("specialArt", ON_ARRIVAL),
];

function pathOf({ shape, color }: Look): string {
  return effectPath(shape, color);
}

/** Art that the object's own source names stays. */
export function withSpellArt(object: RuleObject): RuleObject {
  if (object.kind !== "ability" && object.kind !== "buff") return object;
  const own = USES.filter(({ ids }) => ids.includes(object.id));
  const uses = own.length > 0 ? own : USES.filter(({ ids }) => ids.includes(String(object.values.code)));
  const art = uses.flatMap((use) => [
    [use.role, pathOf(use)],
    ...(OVERHEAD_SHAPES.includes(use.shape) ? [["targetAttachment", "overhead"]] : []),
  ]);
  return { ...object, values: { ...Object.fromEntries(art), ...STOCK_ART[object.id], ...object.values } };
}

/** Those that abilities and buffs name, and every glow that may stand in for a stock effect. */
export function buildSpellModels(): Map<string, Uint8Array> {
  const standIns = STAND_IN_SHAPES.filter((shape) => shape in GLOW_SHAPES).flatMap((shape) =>
    STAND_IN_COLORS.map((color): Look => ({ shape: shape as ShapeName, color })),
  );
  const looks = new Map([...USES, ...standIns].map((look) => [pathOf(look), look]));
  for (const [path, look] of Object.entries(NAMED_LOOKS)) looks.set(path, look);
  return new Map(
    Array.from(looks, ([path, { shape, color }]) => [
      path,
      writeGlow(
        `${shape}-${color}`,
        GLOW_SHAPES[shape],
        GLOW_COLORS[color],
        GLOW_SPRAYS[shape]?.(GLOW_COLORS[color]),
      ),
    ]),
  );
}
