// Homing missiles, packed at the front of their buffer.
import { EVENT_IMPACT } from "../../layout/codes";
import { DAMAGE_TAG, HANDLE, LOOK, MISSILE_SPEED, X, Y } from "../../layout/columns";
import { MISSILE_CAPACITY } from "../../layout/limits";
import { MISSILE_BYTES, MISSILE_COUNT, MISSILES } from "../../layout/memory";
import { lengthOf } from "../../util/scalar";
import { emitEvent } from "../events";
import { livingUnitOf, NO_UNIT, Unit } from "../unit";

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
  /** Where the target was last seen alive. */
  aimX: f32;
  aimY: f32;
  shooter: u32;
  target: u32;
  speed: f32;
  damage: f32;
  tag: i32;
}

/** Gives false if the sky is full; the shot then lands at once rather than being lost. */
export function launchMissile(unit: Unit, target: Unit, damage: f32): bool {
  const count = load<i32>(MISSILE_COUNT);
  if (count === MISSILE_CAPACITY) return false;
  store<i32>(MISSILE_COUNT, count + 1);
  const missile = changetype<Missile>(MISSILES + <usize>count * MISSILE_BYTES);
  missile.x = load<f32>(unit, X);
  missile.y = load<f32>(unit, Y);
  missile.travelled = 0;
  missile.shooterLook = load<i32>(unit, LOOK);
  missile.targetLook = load<i32>(target, LOOK);
  missile.shooter = load<u32>(unit, HANDLE);
  missile.target = load<u32>(target, HANDLE);
  missile.speed = load<f32>(unit, MISSILE_SPEED);
  missile.damage = damage;
  missile.tag = load<i32>(unit, DAMAGE_TAG);
  return true;
}

/** Gives whether it is still flying. */
function fly(missile: Missile): bool {
  const target = livingUnitOf(missile.target);
  if (target !== NO_UNIT) {
    missile.aimX = load<f32>(target, X);
    missile.aimY = load<f32>(target, Y);
  }
  const offsetX = missile.aimX - missile.x;
  const offsetY = missile.aimY - missile.y;
  const distance = lengthOf(offsetX, offsetY);
  if (distance <= missile.speed) {
    if (target !== NO_UNIT)
      emitEvent(EVENT_IMPACT, missile.shooter, missile.target, missile.tag, missile.damage);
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
