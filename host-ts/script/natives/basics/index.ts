import type { Subject } from "../../runtime/native.ts";
import { course } from "./course.ts";
import { fog } from "./fog.ts";
import { forces } from "./forces.ts";
import { gameCaches } from "./game-caches.ts";
import { groups } from "./groups.ts";
import { hashtables } from "./hashtables.ts";
import { lobby } from "./lobby.ts";
import { messages } from "./messages.ts";
import { numbers } from "./numbers.ts";
import { places } from "./places.ts";
import { playerStates } from "./player-states.ts";
import { players } from "./players.ts";
import { regions } from "./regions.ts";
import { strings } from "./strings.ts";
import { tech } from "./tech.ts";
import { time } from "./time-of-day.ts";
import { timers } from "./timers.ts";
import { triggers } from "./triggers.ts";

export const BASICS: readonly Subject[] = [
  numbers,
  strings,
  triggers,
  timers,
  places,
  regions,
  groups,
  forces,
  hashtables,
  gameCaches,
  lobby,
  players,
  playerStates,
  tech,
  fog,
  time,
  course,
  messages,
];
