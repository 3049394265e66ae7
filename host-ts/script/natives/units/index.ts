import type { Subject } from "../../runtime/native.ts";
import { abilities } from "./abilities.ts";
import { damage } from "./damage.ts";
import { detection } from "./detection.ts";
import { existence } from "./existence.ts";
import { lifeEvents } from "./life-events.ts";
import { motion } from "./motion.ts";
import { nature } from "./nature.ts";
import { nearness } from "./nearness.ts";
import { orders } from "./orders.ts";
import { unitTriggers } from "./unit-triggers.ts";
import { vitals } from "./vitals.ts";

export const UNITS: readonly Subject[] = [
  unitTriggers,
  lifeEvents,
  existence,
  motion,
  vitals,
  nature,
  nearness,
  detection,
  damage,
  orders,
  abilities,
];
