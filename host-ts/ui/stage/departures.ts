import { defineCues } from "./stage.ts";

/** A script asks the page to leave the match. `level` is the path of the next map. */
export type Departure =
  | { readonly kind: "end" | "restart"; readonly showsScore: boolean }
  | { readonly kind: "level"; readonly level: string; readonly showsScore: boolean }
  | { readonly kind: "load" };

export const departures = defineCues<Departure>("departures");

/** What a script has changed that outlasts the match. `campaign` is one of the game's own, by its number. */
export type CampaignNews =
  | { readonly kind: "cache"; readonly name: string }
  | {
      readonly kind: "chapter";
      readonly campaign?: number;
      readonly chapter: number;
      readonly isOpen: boolean;
    };

export const campaignNews = defineCues<CampaignNews>("campaignNews");
