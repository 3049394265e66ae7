import { Frame } from "./frame.ts";
import { Button } from "./widgets/button.ts";
import { Canvas } from "./widgets/canvas.ts";
import { CheckBox } from "./widgets/check-box.ts";
import { Control } from "./widgets/control.ts";
import { Cooldown } from "./widgets/cooldown.ts";
import { EditBox } from "./widgets/edit-box.ts";
import { List } from "./widgets/list.ts";
import { Menu } from "./widgets/menu.ts";
import { Model } from "./widgets/model.ts";
import { PopupMenu } from "./widgets/popup-menu.ts";
import { ScrollFrame } from "./widgets/scroll-frame.ts";
import { Slider } from "./widgets/slider.ts";
import { StatusBar } from "./widgets/status-bar.ts";
import { TextArea } from "./widgets/text-area.ts";
import { TextFrame } from "./widgets/text-frame.ts";
import { Tooltip } from "./widgets/tooltip.ts";

export const FRAME_CLASSES = {
  Frame,
  Control,
  Button,
  CheckBox,
  EditBox,
  Slider,
  ScrollFrame,
  List,
  Menu,
  PopupMenu,
  StatusBar,
  Text: TextFrame,
  TextArea,
  Tooltip,
  Cooldown,
  Model,
  Canvas,
} as const;

export type FrameKind = keyof typeof FRAME_CLASSES;
export type FrameOfKind<Kind extends FrameKind> = InstanceType<(typeof FRAME_CLASSES)[Kind]>;
