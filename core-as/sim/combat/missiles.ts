// Missiles, packed at the front of their buffer.

import { TAG_HOMING } from "../../layout/codes";
import { LOOK, X, Y } from "../../layout/columns";
import { MISSILE_CAPACITY } from "../../layout/limits";
import { MISSILE_BYTES, MISSILE_COUNT, MISSILES } from "../../layout/memory";
import { NO_LOOK } from "../../layout/published";
import { lengthOf } from "../../util/scalar";
import { emitImpact } from "../events";
import { isInWorld, NO_UNIT, unitOf } from "../unit";

/** The first eight words are the published flight. */
@unmanaged
class Missile {
  x: f32;
  y: f32;
  stepX: f32;
  stepY: f32;
  travelled: f32;
  remaining: f32;
  shooterLook: i32;
  targetLook: i32;
  /** Where the target was at the launch; for one that homes, where it was last seen alive. */
  aimX: f32;
  aimY: f32;
  shooter: u32;
  target: u32;
  speed: f32;
  damage: f32;
  tag: i32;
  /** The host's, handed back with the impact. */
  note: i32;
}

/** `target` need not be a unit. Gives false if the sky is full. */
export function launchMissile(
  shooter: u32,
  shooterLook: i32,
  target: u32,
  x: f32,
  y: f32,
  aimX: f32,
  aimY: f32,
  speed: f32,
  damage: f32,
  tag: i32,
  note: i32,
): bool {
  const count = load<i32>(MISSILE_COUNT);
  if (count === MISSILE_CAPACITY) return false;
  store<i32>(MISSILE_COUNT, count + 1);
  const missile = changetype<Missile>(MISSILES + <usize>count * MISSILE_BYTES);
  const victim = unitOf(target);
  missile.x = x;
  missile.y = y;
  missile.stepX = 0;
  missile.stepY = 0;
  missile.travelled = 0;
  missile.remaining = 0;
  missile.shooterLook = shooterLook;
  missile.targetLook = victim === NO_UNIT ? NO_LOOK : load<i32>(victim, LOOK);
  missile.aimX = aimX;
  missile.aimY = aimY;
  missile.shooter = shooter;
  missile.target = target;
  missile.speed = speed;
  missile.damage = damage;
  missile.tag = tag;
  missile.note = note;
  return true;
}

/** Gives whether it is still flying. */
function fly(missile: Missile): bool {
  const target = missile.tag & TAG_HOMING ? unitOf(missile.target) : NO_UNIT;
  if (target !== NO_UNIT && isInWorld(target)) {
    missile.aimX = load<f32>(target, X);
    missile.aimY = load<f32>(target, Y);
  }
  const offsetX = missile.aimX - missile.x;
  const offsetY = missile.aimY - missile.y;
  const distance = lengthOf(offsetX, offsetY);
  if (distance <= missile.speed) {
    emitImpact(
      missile.shooter,
      missile.target,
      missile.tag,
      missile.damage,
      missile.aimX,
      missile.aimY,
      missile.note,
    );
    return false;
  }
  const share = missile.speed / distance;
  missile.stepX = offsetX * share;
  missile.stepY = offsetY * share;
  missile.x += missile.stepX;
  missile.y += missile.stepY;
  missile.travelled += missile.speed;
  missile.remaining = distance - missile.speed;
  return true;
}

export function flyMissiles(): void {
  let end: usize = MISSILES + <usize>load<i32>(MISSILE_COUNT) * MISSILE_BYTES;
  let address: usize = MISSILES;
  while (address < end) {
    if (fly(changetype<Missile>(address))) {
      address += MISSILE_BYTES;
    } else {
      end -= MISSILE_BYTES;
      for (let part: usize = 0; part < <usize>MISSILE_BYTES; part += 16)
        v128.store(address + part, v128.load(end + part));
    }
  }
  store<i32>(MISSILE_COUNT, <i32>((end - MISSILES) / MISSILE_BYTES));
}
