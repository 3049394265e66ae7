import type { ProfileSections } from "./write-profile.ts";

/** Ids that name no object. Any one member meets a requirement for the group. */
const GROUPS: Readonly<Record<string, readonly [name: string, members: string]>> = {
  TWN1: ["A hall", "htow ogre etol unpl"],
  TWN2: ["A hall of the second tier", "hkee ostr etoa unp1"],
  TWN3: ["A hall of the third tier", "hcas ofrt etoe unp2"],
  TALT: ["An altar", "halt oalt eate uaod"],
  HERO: [
    "A hero",
    `Hamg Hblm Hmkg Hpal Obla Ofar Oshd Otch Edem Ekee Emoo Ewar Ucrl Udea Udre Ulic
     Npbm Nbrn Nngs Nplh Nbst Nalc Ntin Nfir`,
  ],
};

export const GROUP_NAMES: ProfileSections = Object.fromEntries(
  Object.entries(GROUPS).map(([id, [name]]) => [id, { Name: name }]),
);

export const GROUP_MEMBERS: ProfileSections = Object.fromEntries(
  Object.entries(GROUPS).map(([id, [, members]]) => [id, { DependencyOr: members.split(/\s+/) }]),
);
