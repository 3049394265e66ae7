import { forPlayer, match, type Rows } from "../rows.ts";

const EDGES = "real west, real east, real north, real south";

export const CAMERA: Rows = {
  "real CameraSetupGetFieldSwap(camerafield, camerasetup)": "CameraSetupGetField(camerasetup, camerafield)",
  "SetCameraQuickPositionLoc(location)": "SetCameraQuickPosition(location.xy)",
  "CameraSetSmoothingFactorBJ(real factor)": "CameraSetSmoothingFactor",
  "CameraResetSmoothingFactorBJ()": "CameraSetSmoothingFactor(0)",
  "rect GetCurrentCameraBoundsMapRectBJ()":
    "Rect(GetCameraBoundMinX(), GetCameraBoundMinY(), GetCameraBoundMaxX(), GetCameraBoundMaxY())",
  "wf_BoundCamera(real west, real south, real east, real north)":
    "SetCameraBounds(west, south, west, north, east, north, east, south)",
  "SetCameraBoundsToRect(rect)":
    "wf_BoundCamera(GetRectMinX(rect), GetRectMinY(rect), GetRectMaxX(rect), GetRectMaxY(rect))",
  [`AdjustCameraBoundsBJ(integer method, ${EDGES})`]: match("method", "bj_CAMERABOUNDS_ADJUST_", {
    ADD: "wf_WidenCameraBounds(west, east, north, south)",
    SUB: "wf_WidenCameraBounds(-west, -east, -north, -south)",
  }),
  ...forPlayer({
    "CameraSetupApplyForPlayer(boolean pans, camerasetup, player, duration)":
      "CameraSetupApplyForceDuration(camerasetup, pans, duration)",
    "CameraSetupApplyForPlayerSmooth(boolean pans, camerasetup, player, duration, real easeIn, real easeOut, real smoothing)":
      "BlzCameraSetupApplyForceDurationSmooth(camerasetup, pans, duration, easeIn, easeOut, smoothing)",
    "SetCameraFieldForPlayer(player, camerafield, real value, duration)":
      "SetCameraField(camerafield, value, duration)",
    "SetCameraTargetControllerNoZForPlayer(player, unit, x, y, flag)":
      "SetCameraTargetController(unit, x, y, flag)",
    "SetCameraOrientControllerForPlayerBJ(player, unit, x, y)": "SetCameraOrientController(unit, x, y)",
    "SetCameraPositionForPlayer(player, x, y)": "SetCameraPosition(x, y)",
    "SetCameraPositionLocForPlayer(player, location)": "SetCameraPosition(location.xy)",
    "SetCameraQuickPositionForPlayer(player, x, y)": "SetCameraQuickPosition(x, y)",
    "SetCameraQuickPositionLocForPlayer(player, location)": "SetCameraQuickPosition(location.xy)",
    "RotateCameraAroundLocBJ(degrees, location, player, duration)":
      "SetCameraRotateMode(location.xy, degrees * bj_DEGTORAD, duration)",
    "PanCameraToForPlayer(player, x, y)": "PanCameraTo(x, y)",
    "PanCameraToLocForPlayer(player, location)": "PanCameraTo(location.xy)",
    "PanCameraToTimedForPlayer(player, x, y, duration)": "PanCameraToTimed(x, y, duration)",
    "PanCameraToTimedLocForPlayer(player, location, duration)": "PanCameraToTimed(location.xy, duration)",
    "PanCameraToTimedLocWithZForPlayer(player, location, z, duration)":
      "PanCameraToTimedWithZ(location.xy, z, duration)",
    "SmartCameraPanBJ(player, location, duration)": "wf_PanIfFar(location.xy, duration)",
    "SetCinematicCameraForPlayer(player, path)": "SetCinematicCamera(path)",
    "ResetToGameCameraForPlayer(player, duration)": "ResetToGameCamera(duration)",
    "StopCameraForPlayerBJ(player)": "StopCamera()",
    "CameraSetSourceNoiseForPlayer(player, real size, real speed)": "CameraSetSourceNoise(size, speed)",
    "CameraSetTargetNoiseForPlayer(player, real size, real speed)": "CameraSetTargetNoise(size, speed)",
    "CameraSetEQNoiseForPlayer(player, real size)": ["Source", "Target"].map(
      (end) => `CameraSet${end}NoiseEx(2 * size, size * Pow(10, wf_Clamp(size, 2, 5)), true)`,
    ),
    "CameraClearNoiseForPlayer(player)": ["CameraSetSourceNoise(0, 0)", "CameraSetTargetNoise(0, 0)"],
    "SetCameraBoundsToRectForPlayerBJ(player, rect)": "SetCameraBoundsToRect(rect)",
    [`AdjustCameraBoundsForPlayerBJ(integer method, player, ${EDGES})`]:
      "AdjustCameraBoundsBJ(method, west, east, north, south)",
  }),
};
