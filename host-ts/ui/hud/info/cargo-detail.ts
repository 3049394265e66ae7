import { cargoCapacity, cargoOf, seatsTaken } from "../../../game/cargo/cargo.ts";
import type { Handle } from "../../../game/commands.ts";
import { goldIn } from "../../../game/economy/gold-mines.ts";
import { objectFace } from "../card/faces.ts";
import type { HudContext } from "../context.ts";
import { nameOf } from "../names.ts";
import { tipRows } from "../tooltips.ts";
import { sharesOf } from "../vitals.ts";
import { createHeadedDetail, type Detail } from "./detail.ts";
import { UnitTile } from "./unit-tile.ts";

const COLUMNS = 5;
const MOST_SEATS = 10;
const SIDE = 0.028;
const PITCH = [0.034, 0.038] as const;
const TOP = -0.035;

/** Who is inside a transport, a burrow or a mine. A click on one sets it down. */
export function createCargoDetail(context: HudContext): Detail {
  const { game, fdf, tooltips } = context;
  const { selection, orders } = context.controls;
  const { frame, name, description } = createHeadedDetail(context, "Cargo");
  let passengers: readonly Handle[] = [];

  const seats = Array.from({ length: MOST_SEATS }, (_, seat) => {
    const socket = frame.createTexture().setImage("CargoBackdrop").setSize(SIDE, SIDE);
    const tile = new UnitTile(context, frame, `CargoButton_${seat}`, SIDE);
    tile.frame.setPoint("CENTER", socket).on("click", () => {
      orders.choose({ order: "unload", to: "unit", aims: ["target"], target: passengers[seat] }, false);
    });
    tooltips.attach(tile.frame, () =>
      tipRows(nameOf(game, passengers[seat]), fdf.string("WARFLOW_CLICK_TO_UNLOAD")),
    );
    return { socket, tile };
  });

  return {
    frame,
    suits: (lead) => selection.isCommandable && selection.count === 1 && cargoOf(game, lead).length > 0,
    show(carrier) {
      passengers = cargoOf(game, carrier);
      const gold = goldIn(game, carrier);
      // A large passenger takes several seats, but one socket.
      const sockets = passengers.length + cargoCapacity(game, carrier) - seatsTaken(game, carrier);
      const columns = sockets > COLUMNS ? Math.min(Math.ceil(sockets / 2), COLUMNS) : sockets;
      name.setText(nameOf(game, carrier));
      description.setText(gold === undefined ? "" : `${fdf.string("COLON_GOLD")} ${gold}`);
      for (const [seat, { socket, tile }] of seats.entries()) {
        const x = ((seat % columns) - (columns - 1) / 2) * PITCH[0];
        socket
          .setShown(seat < sockets)
          .setPoint("TOP", frame, "TOP", x, TOP - Math.floor(seat / columns) * PITCH[1]);
        const passenger = passengers[seat];
        const face = passenger && objectFace(game.objects, "unit", game.units.definitionOf(passenger).id);
        tile.show(face ? { icon: face.icon, ...sharesOf(game, passenger) } : undefined);
      }
    },
  };
}
