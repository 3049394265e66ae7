// Numbers, strings, points and rectangles.
import { each, type Rows, when } from "../rows.ts";

const NUMBERS = [
  ["I", "integer", "1"],
  ["R", "real", "1.0"],
];

export const MATH: Rows = {
  ...each(NUMBERS, ([letter, type, one]) => ({
    [`${type} ${letter}MinBJ(${type} a, ${type} b)`]: when({ "b < a": "b", otherwise: "a" }),
    [`${type} ${letter}MaxBJ(${type} a, ${type} b)`]: when({ "b > a": "b", otherwise: "a" }),
    [`${type} ${letter}AbsBJ(${type} a)`]: when({ "a < 0": "-a", otherwise: "a" }),
    [`${type} ${letter}SignBJ(${type} a)`]: when({ "a < 0": `-${one}`, otherwise: one }),
  })),
  ...each(["sin", "cos", "tan"], (name) => ({
    [`real A${name}BJ(x)`]: `A${name}(x) * bj_RADTODEG`,
  })),
  ...each(["Sin", "Cos", "Tan"], (name) => ({
    [`real ${name}BJ(degrees)`]: `${name}(degrees * bj_DEGTORAD)`,
  })),
  "real Atan2BJ(y, x)": "Atan2(y, x) * bj_RADTODEG",
  "real wf_Length(x, y)": "SquareRoot(x * x + y * y)",
  "real wf_Clamp(x, real least, real most)": "RMinBJ(RMaxBJ(x, least), most)",
  "integer wf_Milliseconds(duration)": "R2I(duration * 1000)",
  "integer ModuloInteger(integer a, integer b)": ["a = a - a / b * b", "IntegerTertiaryOp(a < 0, a + b, a)"],
  "real wf_AboveZero(real rest, real divisor)": when({ "rest < 0": "rest + divisor", otherwise: "rest" }),
  "real ModuloReal(real a, real b)": "wf_AboveZero(a - R2I(a / b) * b, b)",
  "integer IntegerTertiaryOp(flag, integer a, integer b)": when({ flag: "a", otherwise: "b" }),
  "integer PercentToInt(percent, integer most)": "R2I(wf_Clamp(percent, 0, 100) * most / 100)",
  "integer PercentTo255(percent)": "PercentToInt(percent, 255)",
  "integer wf_Modified(integer present, integer method, integer amount)": when({
    "method == bj_MODIFYMETHOD_ADD": "present + amount",
    "method == bj_MODIFYMETHOD_SUB": "present - amount",
    "method == bj_MODIFYMETHOD_SET": "amount",
    otherwise: "present",
  }),
  "real GetRandomDirectionDeg()": "GetRandomReal(0, 360)",
  "real GetRandomPercentageBJ()": "GetRandomReal(0, 100)",
  "boolean GetBooleanAnd(boolean a, boolean b)": "a and b",
  "boolean GetBooleanOr(boolean a, boolean b)": "a or b",
  "string wf_Text(text)": when({ "text == null": '""', otherwise: "text" }),
  "string StringIdentity(text)": "GetLocalizedString",
  "string SubStringBJ(text, integer first, integer last)": "SubString(text, first - 1, last)",
  "integer StringHashBJ(text)": "StringHash",
  "integer GetHandleIdBJ(handle)": "GetHandleId",
  "DoNothing()": [],
  "CommentString(text)": [],
  ...each(["A", "B"], (loop) => ({
    [`integer GetForLoopIndex${loop}()`]: `bj_forLoop${loop}Index`,
    [`SetForLoopIndex${loop}(index)`]: `bj_forLoop${loop}Index = index`,
  })),

  "real AngleBetweenPoints(location from, location to)": "Atan2BJ(to.y - from.y, to.x - from.x)",
  "real DistanceBetweenPoints(location from, location to)": "wf_Length(to.x - from.x, to.y - from.y)",
  "location OffsetLocation(location, x, y)": "Location(location.x + x, location.y + y)",
  "location PolarProjectionBJ(location, radius, degrees)":
    "OffsetLocation(location, radius * CosBJ(degrees), radius * SinBJ(degrees))",
  "boolean CompareLocationsBJ(location a, location b)": "a.x == b.x and a.y == b.y",

  "real GetRectWidthBJ(rect)": "GetRectMaxX(rect) - GetRectMinX(rect)",
  "real GetRectHeightBJ(rect)": "GetRectMaxY(rect) - GetRectMinY(rect)",
  "location GetRectCenter(rect)": "Location(GetRectCenterX(rect), GetRectCenterY(rect))",
  "real wf_RandomX(rect)": "GetRandomReal(GetRectMinX(rect), GetRectMaxX(rect))",
  "real wf_RandomY(rect)": "GetRandomReal(GetRectMinY(rect), GetRectMaxY(rect))",
  "location GetRandomLocInRect(rect)": "Location(wf_RandomX(rect), wf_RandomY(rect))",
  "rect wf_RectAround(x, y, real halfWidth, real halfHeight)":
    "Rect(x - halfWidth, y - halfHeight, x + halfWidth, y + halfHeight)",
  "rect RectFromCenterSizeBJ(location, real width, height)":
    "wf_RectAround(location.xy, width / 2, height / 2)",
  "rect GetRectFromCircleBJ(location, radius)": "wf_RectAround(location.xy, radius, radius)",
  "rect OffsetRectBJ(rect, x, y)":
    "Rect(GetRectMinX(rect) + x, GetRectMinY(rect) + y, GetRectMaxX(rect) + x, GetRectMaxY(rect) + y)",
  "boolean RectContainsCoords(rect, x, y)":
    "x >= GetRectMinX(rect) and x <= GetRectMaxX(rect) and y >= GetRectMinY(rect) and y <= GetRectMaxY(rect)",
  "boolean RectContainsLoc(rect, location)": "RectContainsCoords(rect, location.xy)",
  "boolean RectContainsUnit(rect, unit)": "RectContainsCoords(rect, unit.xy)",
  "boolean RectContainsItem(item, rect)":
    "item != null and not IsItemOwned(item) and RectContainsCoords(rect, item.xy)",
  "boolean CompareRectsBJ(rect a, rect b)": ["MinX", "MinY", "MaxX", "MaxY"]
    .map((edge) => `GetRect${edge}(a) == GetRect${edge}(b)`)
    .join(" and "),
  "rect GetEntireMapRect()": "GetWorldBounds",
  "rect GetPlayableMapRect()": "bj_mapInitialPlayableArea",
  "rect GetCameraBoundsMapRect()": "bj_mapInitialCameraBounds",
};
