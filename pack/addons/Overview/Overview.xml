<Ui>
  <Script file="Overview.lua"/>

  <Font name="OverviewFont" inherits="GameFontHighlight" virtual="true">
    <Color r="0.93" g="0.9" b="0.82"/>
  </Font>
  <Font name="OverviewQuietFont" inherits="GameFontHighlightSmall" height="11" virtual="true">
    <Color r="0.69" g="0.65" b="0.56"/>
  </Font>
  <Font name="OverviewTitleFont" inherits="GameFontNormal" font="Title" virtual="true">
    <Color r="0.9" g="0.77" b="0.46"/>
  </Font>

  <!-- A title with a note at its right and a rule beneath. -->
  <Frame name="OverviewHeadingTemplate" virtual="true">
    <Size x="196" y="19"/>
    <Layers>
      <Layer>
        <FontString parentKey="title" inherits="OverviewTitleFont">
          <Anchors><Anchor point="TOPLEFT"/></Anchors>
        </FontString>
        <FontString parentKey="note" inherits="OverviewQuietFont">
          <Anchors><Anchor point="TOPRIGHT" y="-1"/></Anchors>
        </FontString>
        <Texture>
          <Size x="196" y="1"/>
          <Anchors><Anchor point="BOTTOM" y="2"/></Anchors>
          <Gradient orientation="HORIZONTAL">
            <MinColor r="0.78" g="0.64" b="0.36" a="0.8"/>
            <MaxColor r="0.78" g="0.64" b="0.36" a="0.1"/>
          </Gradient>
        </Texture>
      </Layer>
    </Layers>
  </Frame>

  <!-- A resource: its name, a chart that the script fills with columns, and its rate. -->
  <Frame name="OverviewIncomeTemplate" virtual="true">
    <Size x="196" y="20"/>
    <Layers>
      <Layer>
        <FontString parentKey="label" inherits="OverviewFont">
          <Anchors><Anchor point="LEFT"/></Anchors>
        </FontString>
        <FontString parentKey="rate" inherits="OverviewFont">
          <Anchors><Anchor point="RIGHT"/></Anchors>
        </FontString>
      </Layer>
    </Layers>
  </Frame>

  <!-- A unit type: its icon, and its name over a bar that is as long as its count. -->
  <StatusBar name="OverviewRowTemplate" virtual="true">
    <Size x="172" y="22"/>
    <HitRectInsets left="-24" top="-1" bottom="-1"/>
    <BarTexture file="Interface\TargetingFrame\UI-StatusBar"/>
    <Layers>
      <Layer level="BACKGROUND">
        <Texture><Color r="1" g="0.9" b="0.7" a="0.05"/></Texture>
      </Layer>
      <Layer level="OVERLAY">
        <Texture parentKey="icon">
          <Size x="22" y="22"/>
          <Anchors><Anchor point="RIGHT" relativePoint="LEFT" x="-2"/></Anchors>
        </Texture>
        <FontString parentKey="label" inherits="OverviewFont" justifyH="LEFT" wordwrap="false">
          <Size x="84" y="22"/>
          <Anchors><Anchor point="LEFT" x="5"/></Anchors>
        </FontString>
        <FontString parentKey="lost" inherits="OverviewQuietFont">
          <Color r="1" g="0.6" b="0.52"/>
          <Anchors><Anchor point="RIGHT" x="-46"/></Anchors>
        </FontString>
        <FontString parentKey="count" inherits="OverviewFont">
          <Anchors><Anchor point="RIGHT" x="-5"/></Anchors>
        </FontString>
      </Layer>
    </Layers>
    <Scripts>
      <OnEnter>Overview.ShowTooltip(self)</OnEnter>
      <OnLeave>GameTooltip:Hide()</OnLeave>
      <OnLoad>self:RegisterForDrag("LeftButton")</OnLoad>
      <OnDragStart>OverviewFrame:StartMoving()</OnDragStart>
      <OnDragStop function="Overview.EndDrag"/>
    </Scripts>
  </StatusBar>

  <Frame name="OverviewFrame" inherits="TooltipBorderedFrameTemplate" movable="true" clampedToScreen="true">
    <Size x="220" y="120"/>
    <Layers>
      <Layer>
        <FontString parentKey="footer" inherits="OverviewQuietFont">
          <Anchors><Anchor point="BOTTOM" y="11"/></Anchors>
        </FontString>
      </Layer>
    </Layers>
    <Frames>
      <Frame name="$parentIncome" parentKey="income" inherits="OverviewHeadingTemplate">
        <Anchors><Anchor point="TOP" y="-12"/></Anchors>
      </Frame>
      <Frame name="$parentGold" parentKey="gold" inherits="OverviewIncomeTemplate">
        <Anchors><Anchor point="TOP" relativeTo="$parentIncome" relativePoint="BOTTOM"/></Anchors>
      </Frame>
      <Frame name="$parentLumber" parentKey="lumber" inherits="OverviewIncomeTemplate">
        <Anchors><Anchor point="TOP" relativeTo="$parentGold" relativePoint="BOTTOM"/></Anchors>
      </Frame>
      <Frame parentKey="army" inherits="OverviewHeadingTemplate">
        <Anchors><Anchor point="TOP" relativeTo="$parentLumber" relativePoint="BOTTOM" y="-8"/></Anchors>
      </Frame>
    </Frames>
    <Scripts>
      <OnLoad function="Overview.OnLoad"/>
      <OnEvent function="Overview.OnEvent"/>
      <OnShow function="Overview.Refresh"/>
      <OnDragStart>self:StartMoving()</OnDragStart>
      <OnDragStop function="Overview.EndDrag"/>
    </Scripts>
  </Frame>
</Ui>
