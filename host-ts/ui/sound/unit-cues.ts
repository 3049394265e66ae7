// The sounds that a unit type's fields name, found once for each type and weapon.
import type { Handle } from "../../game/commands.ts";
import type { Game } from "../../game/game.ts";
import { toChoice } from "../../io/objects/cell-values.ts";
import type { UnitDefinition, WeaponDefinition } from "../../io/objects/definitions.ts";
import type { Cue, Cues } from "./cues.ts";
import { ROLES } from "./roles.ts";

const MATERIALS = ["flesh", "metal", "wood", "stone", "ethereal"] as const;
const WOOD = MATERIALS.indexOf("wood");

/** What is said, as it ends a label: `FootmanYesAttack`. */
export type Saying = "What" | "Pissed" | "Yes" | "YesAttack" | "Ready";

interface TypeCues {
  /** Empty for one that says nothing. */
  readonly soundSet: string;
  /** An index of the materials. */
  readonly material: number;
  readonly death: Cue | undefined;
  readonly construction: Cue | undefined;
  readonly movement: Cue | undefined;
}

interface WeaponCues {
  readonly launch: Cue | undefined;
  readonly landing: Cue | undefined;
  /** By the target's material. */
  readonly blows: readonly (Cue | undefined)[];
}

/** Whatever is not named is taken for wood, as trees, gates and crates are. */
export function materialNamed(name: string | undefined): number {
  const material = toChoice(name, MATERIALS);
  return material ? MATERIALS.indexOf(material) : WOOD;
}

function stemOf(path: string | undefined): string | undefined {
  return path?.replace(/^.*[\\/]|\.\w+$/g, "");
}

export class UnitCues {
  private readonly types = new Map<UnitDefinition, TypeCues>();
  /** Weak, since each upgrade and buff makes a weapon anew. */
  private readonly weapons = new WeakMap<WeaponDefinition, WeaponCues>();
  private readonly weaponKinds = new Map<string, WeaponCues>();

  constructor(
    private readonly game: Game,
    private readonly cues: Cues,
  ) {}

  of(unit: Handle): TypeCues {
    return this.ofType(this.game.units.definitionOf(unit));
  }

  ofType(definition: UnitDefinition): TypeCues {
    return this.types.get(definition) ?? this.describeType(definition);
  }

  ofWeapon(weapon: WeaponDefinition): WeaponCues {
    return this.weapons.get(weapon) ?? this.describeWeapon(weapon);
  }

  saying(unit: Handle, ...sayings: readonly Saying[]): Cue | undefined {
    const { soundSet } = this.of(unit);
    return soundSet ? this.cues.find(ROLES.speech, ...sayings.map((saying) => soundSet + saying)) : undefined;
  }

  private describeType(definition: UnitDefinition): TypeCues {
    const { cues } = this;
    const fields = this.game.objects.catalogs.unit.get(definition.id);
    const text = (field: string) => fields?.text(field) ?? "";
    const usualSet = definition.isBuilding ? "DefaultBuilding" : "Default";
    const named = text("usnd");
    const isKnown = named === "" || cues.find(ROLES.speech, `${named}What`, `${named}Death`) !== undefined;
    if (!isKnown) cues.reportMissing(`${named}What`);
    const soundSet = isKnown ? named : usualSet;
    // A unit with no voice is most often a map's unseen helper, which must die unheard.
    const deaths = [soundSet && `${soundSet}Death`, definition.isBuilding ? `${usualSet}Death` : ""];
    const described = {
      soundSet,
      material: materialNamed(text("uarm")),
      death: cues.find(definition.isBuilding ? ROLES.spell : ROLES.death, ...deaths),
      construction: cues.named(ROLES.work, text("ubsl"), "BuildingConstructionLoop"),
      movement: cues.named(ROLES.movement, text("umsl")),
    };
    this.types.set(definition, described);
    return described;
  }

  /** The game leaves a missile's sounds to its model. Ours go by the model's name, or else by the kind of attack. */
  private describeWeapon(weapon: WeaponDefinition): WeaponCues {
    const { impactSound = "", attackType, isMelee } = weapon;
    const stem = stemOf(weapon.missileModel);
    const key = [impactSound, attackType, isMelee, stem].join();
    const ofMissile = (ending: string) =>
      isMelee || !stem
        ? undefined
        : this.cues.find(ROLES.blow, `Missile${stem}${ending}`, `Missile${attackType}${ending}`);
    const described = this.weaponKinds.get(key) ?? {
      launch: ofMissile("Launch"),
      landing: ofMissile("Hit"),
      blows: MATERIALS.map((material) =>
        impactSound
          ? this.cues.named(ROLES.blow, impactSound + material, `WoodMediumBash${material}`)
          : undefined,
      ),
    };
    this.weaponKinds.set(key, described);
    this.weapons.set(weapon, described);
    return described;
  }
}
