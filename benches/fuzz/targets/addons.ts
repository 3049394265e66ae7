import { strToU8, zipSync } from "fflate";
import { memoryLayer } from "../../../host-ts/io/files/memory-layer.ts";
import { readAddonZip } from "../../../host-ts/ui/addons/addon-files.ts";
import { FrameTree } from "../../../host-ts/ui/frames/tree.ts";
import { FrameXmlRuntime } from "../../../host-ts/ui/framexml/runtime.ts";
import { corpusSeeds, type FuzzTarget } from "../target.ts";

const LARGEST_SEED_BYTES = 8000;
/** Small, so that a loop which an edit has made endless ends well before the watchdog would. */
const LIMITS = { operations: 20_000, stringBytes: 1 << 16, memoryBytes: 1 << 24 };

const XML = `<Ui>
<Include file="Main.xml"/>
<Script>function Loaded(self) self:RegisterEvent("PING") end</Script>
<Font name="Big" inherits="GameFontNormal" virtual="true"><FontHeight val="20"/><Color r="1" g="0.5" b="0"/></Font>
<Button name="Base" virtual="true" text="Go">
<Size x="100" y="20"/>
<NormalTexture file="a\\b"><TexCoords left="0" right="0.5" top="0" bottom="1"/></NormalTexture>
<ButtonText name="$parentText" inherits="Big"/>
<Scripts><OnClick>self:SetText(button .. self:GetID())</OnClick></Scripts>
</Button>
<Frame name="Panel" id="2" scale="1.5" frameStrata="HIGH" setAllPoints="true">
<Backdrop bgFile="a\\c" edgeFile="a\\d" tile="true"><EdgeSize val="16"/><TileSize val="32"/></Backdrop>
<Frames>
<Button name="$parentOne" parentKey="one" inherits="Base"/>
<Slider minValue="0" maxValue="10" defaultValue="5" valueStep="1">
<Anchors><Anchor point="TOP" relativeTo="$parentOne" relativePoint="BOTTOM" x="3" y="-4"/></Anchors>
<ThumbTexture><Size x="8" y="8"/></ThumbTexture>
</Slider>
<ScrollFrame><ScrollChild><EditBox letters="12" inherits="InputBoxTemplate"/></ScrollChild></ScrollFrame>
</Frames>
<Scripts><OnLoad function="Loaded"/><OnUpdate>self.one:SetWidth(elapsed * 100)</OnUpdate></Scripts>
</Frame>
</Ui>`;

const LUA = `local bar = CreateFrame("StatusBar", "Bar", UIParent, "TooltipBorderedFrameTemplate")
bar:SetSize(200, 20)
bar:SetPoint("CENTER", UIParent, "CENTER", 0, 10)
bar:SetMinMaxValues(0, 100)
bar:SetStatusBarTexture(1, 0, 0)
local text = bar:CreateFontString("$parentText", "OVERLAY", "GameFontNormal")
local words = { strsplit(" ", ("one two "):rep(3)) }
table.sort(words, function(a, b) return #a < #b end)
local step = coroutine.wrap(function() for i = 1, 10 do coroutine.yield(i) end end)
bar:SetScript("OnUpdate", function(self, elapsed)
  self:SetValue(step() * 10)
  text:SetFormattedText("%s %d", (table.concat(words, ",", 1, 2):gsub("(%w+)", "<%1>")), 5)
  GameTooltip:SetOwner(self, "ANCHOR_TOP")
  GameTooltip:SetText("Title", 1, 1, 0)
end)
C_Timer.After(0, function() bar:SetScale(2) end)
SLASH_BAR1 = "/bar"
SlashCmdList.BAR = function(rest) pcall(error, rest) bar:Hide() end`;

/** Faults in an interface file are warnings, so nothing at all may be thrown. */
async function loadAndUse(name: string, bytes: Uint8Array): Promise<void> {
  const ignore = () => {};
  const tree = new FrameTree(ignore);
  const files = memoryLayer("addon", new Map([[name, bytes]]));
  const runtime = new FrameXmlRuntime({ tree, files, warn: ignore, print: ignore, limits: LIMITS });
  await runtime.load(name);
  tree.advance(1);
  tree.input.pointerDown(0.4, 0.3);
  tree.input.pointerUp(0.4, 0.3);
  for (const item of tree.drawing.items) {
    if (item.kind === "quad" && item.corners.some(Number.isNaN))
      throw new Error("a quad's corner is not a number");
  }
  runtime.raise("PING");
  runtime.runSlashCommand("/bar x");
  runtime.dispose();
}

export const targets: FuzzTarget[] = [
  {
    format: "framexml",
    text: true,
    seeds: () => [
      { name: "every-part.xml", bytes: strToU8(XML) },
      ...corpusSeeds("framexml", /\.xml$/, LARGEST_SEED_BYTES),
    ],
    parse: (bytes) => loadAndUse("Main.xml", bytes),
  },
  {
    format: "addon-lua",
    text: true,
    seeds: () => [{ name: "bar.lua", bytes: strToU8(LUA) }],
    parse: (bytes) => loadAndUse("Main.lua", bytes),
  },
  {
    format: "addon-zip",
    seeds() {
      const members = { "Demo/Demo.toc": strToU8("## Title: Demo\nMain.lua"), "Demo/Main.lua": strToU8(LUA) };
      return [{ name: "demo.zip", bytes: zipSync(members, { mtime: "2020-01-01T12:00" }) }];
    },
    parse: (bytes, file) => readAddonZip(file, bytes),
  },
];
