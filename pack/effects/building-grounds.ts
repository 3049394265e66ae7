import type { RuleObject } from "../data/object-rows.ts";

/** By a row of the large splats' table, the buildings that stand on it. */
const GROUNDS: Record<string, string> = {
  EMDA: "eaoe eaom eaow eden etoa etoe etol",
  EMDB: "eate edob edos egol haro",
  ESMA: "etrp",
  ESMB: "emow",
  HCAS: "hcas",
  HMED: "halt harm hars hbar hbla hgra hlum hvlt ngad ngme nmer nmr0 nmr2 nmr3 nmr4 nmr5 nmr6 nmr7 nmr8 nmr9 nmra nmrb nmrc nmrd nmre nmrf nmrk ntav nwgt",
  HSMA: "hatw hctw hgtw hhou hwtw ndt1 ndt2 negf net1 net2 nft1 nft2 ntt1 ntx2",
  HTOW: "hkee htow",
  NGOL: "ngol",
  OLAR: "ofrt ogre ostr",
  OMED: "nfa1 nfa2 nfac nfnp nfoh nmoo oalt obar obea ofor osld otto ovln",
  OSMA: "nbse nfr2 ngnh nico nmh0 nmh1 nten ntn2 otrb owtw",
  ULAR: "unp1 unp2 unpl",
  UMED: "uaod ubon ugol ugrv usap usep uslh utod utom",
  USMA: "uzg1 uzg2 uzig",
};

export function withGround(object: RuleObject): RuleObject {
  if (object.kind !== "unit") return object;
  const groundDecal = Object.keys(GROUNDS).find((code) => GROUNDS[code].split(" ").includes(object.id));
  return groundDecal ? { ...object, values: { groundDecal, ...object.values } } : object;
}
