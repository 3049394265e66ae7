import { parseMarkup } from "../../frames/text/markup.ts";
import type { Stage } from "../../stage/stage.ts";
import { stagedTags, type TextTag } from "../../stage/world-things.ts";
import type { FloatingTexts, Label } from "../floating-texts.ts";
import { Mirror } from "./mirror.ts";

/** From the game's measures to pixels, so that a tag with the size and speed of a bounty's looks like one. */
const PIXELS_PER_SIZE = 740;
const PIXELS_PER_VELOCITY = 1000;
const LARGEST_SIZE = 120;

function refresh(tag: TextTag, label: Label): void {
  if (tag.text !== label.markup) label.lines = parseMarkup(tag.text, true);
  label.markup = tag.text;
  label.x = tag.x;
  label.y = tag.y;
  label.height = tag.height;
  label.color = tag.color;
  label.size = tag.isVisible ? Math.min(tag.size * PIXELS_PER_SIZE, LARGEST_SIZE) : 0;
  label.drift = tag.velocityX * PIXELS_PER_VELOCITY;
  label.rise = tag.velocityY * PIXELS_PER_VELOCITY;
  label.start = tag.start;
  label.heldAge = tag.heldAge;
  label.seconds = tag.isPermanent ? Infinity : tag.lifespan;
  label.fadingSeconds = Math.max(tag.lifespan - tag.fadePoint, 0);
}

/** Shows a script's text tags as labels. */
export function followTags(stage: Stage, texts: FloatingTexts): () => void {
  const remove = (label: Label) => texts.labels.delete(label);
  const mirror = new Mirror<TextTag, Label>({
    make: () => texts.addLabel(),
    refresh,
    end: remove,
    drop: remove,
  });
  return () => mirror.follow(stagedTags(stage));
}
