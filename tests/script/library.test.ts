// The subjects share one process, since starting it costs more than they do.
import { test } from "uvu";
import "./library/basics.ts";
import "./library/melee.ts";
import "./library/screen.ts";
import "./library/units.ts";

test.run();
