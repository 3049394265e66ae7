/** Our own take on the templates and frames that addons take for granted. */
export const STOCK_TEMPLATES = `<Ui>
  <Frame name="BackdropTemplate" virtual="true"/>
  <Frame name="TooltipBorderedFrameTemplate" virtual="true">
    <Backdrop bgFile="Interface\\Tooltips\\UI-Tooltip-Background" edgeFile="Interface\\Tooltips\\UI-Tooltip-Border">
      <EdgeSize val="12"/>
      <BackgroundInsets left="2" right="2" top="2" bottom="2"/>
      <Color r="0.07" g="0.06" b="0.045" a="0.94"/>
      <BorderColor r="0.78" g="0.64" b="0.36"/>
    </Backdrop>
  </Frame>
  <Button name="UIPanelButtonTemplate" inherits="TooltipBorderedFrameTemplate" virtual="true">
    <Size x="96" y="24"/>
    <HighlightTexture alphaMode="ADD">
      <Anchors><Anchor point="TOPLEFT" x="3" y="-3"/><Anchor point="BOTTOMRIGHT" x="-3" y="3"/></Anchors>
      <Color r="1" g="0.8" b="0.4" a="0.18"/>
    </HighlightTexture>
    <NormalFont style="GameFontNormal"/>
    <HighlightFont style="GameFontHighlight"/>
    <DisabledFont style="GameFontDisable"/>
    <ButtonText name="$parentText"/>
    <PushedTextOffset x="1" y="-1"/>
  </Button>
  <Button name="UIPanelCloseButton" inherits="UIPanelButtonTemplate" text="×" virtual="true">
    <Size x="24" y="24"/>
    <Scripts><OnClick>self:GetParent():Hide()</OnClick></Scripts>
  </Button>
  <CheckButton name="UICheckButtonTemplate" inherits="TooltipBorderedFrameTemplate" virtual="true">
    <Size x="24" y="24"/>
    <Layers>
      <Layer>
        <FontString name="$parentText" parentKey="text" inherits="GameFontNormalSmall">
          <Anchors><Anchor point="LEFT" relativePoint="RIGHT" x="3"/></Anchors>
        </FontString>
      </Layer>
    </Layers>
    <CheckedTexture>
      <Anchors><Anchor point="TOPLEFT" x="7" y="-7"/><Anchor point="BOTTOMRIGHT" x="-7" y="7"/></Anchors>
      <Color r="1" g="0.82" b="0.3"/>
    </CheckedTexture>
  </CheckButton>
  <EditBox name="InputBoxTemplate" inherits="TooltipBorderedFrameTemplate" virtual="true">
    <FontString inherits="ChatFontNormal"/>
    <TextInsets left="7" right="7"/>
  </EditBox>
  <Cooldown name="CooldownFrameTemplate" setAllPoints="true" virtual="true"/>
  <GameTooltip name="GameTooltipTemplate" inherits="TooltipBorderedFrameTemplate" virtual="true"/>
  <GameTooltip name="GameTooltip" inherits="GameTooltipTemplate"/>
</Ui>`;
