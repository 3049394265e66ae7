Overview = {}
OverviewSettings = {}

local REFRESH_SECONDS = 0.5
local HOME = { x = 10, y = -64 }
local MOST_ROWS, ROW_PITCH, HEIGHT_WITHOUT_ROWS = 9, 24, 130
-- A column every six seconds of game time, so the chart spans two minutes.
local CHART = { columns = 20, seconds = 6, left = 56, pitch = 5, height = 14 }

local RESOURCES = {
  { key = "gold", name = "Gold", color = { 0.96, 0.8, 0.32 }, history = {}, columns = {} },
  { key = "lumber", name = "Lumber", color = { 0.5, 0.78, 0.4 }, history = {}, columns = {} },
}
local BAR_COLORS = { hero = { 0.6, 0.4, 0.75 }, worker = { 0.6, 0.48, 0.22 }, soldier = { 0.24, 0.42, 0.68 } }

local rows, lost, lostInAll, nextColumnTime = {}, {}, 0, 0

local function withCommas(number)
  local digits = format("%.0f", number):reverse():gsub("(%d%d%d)", "%1,")
  return (digits:reverse():gsub("^,", ""))
end

local function recordIncome()
  if GetGameTime() < nextColumnTime then return end
  nextColumnTime = GetGameTime() + CHART.seconds
  for index, rate in ipairs({ GetIncome() }) do
    local history = RESOURCES[index].history
    tinsert(history, 1, rate)
    history[CHART.columns + 1] = nil
  end
end

local function showIncome()
  for index, rate in ipairs({ GetIncome() }) do
    local resource = RESOURCES[index]
    OverviewFrame[resource.key].rate:SetText("+" .. withCommas(rate))
    local highest = max(1, unpack(resource.history))
    for age, column in ipairs(resource.columns) do
      column:SetHeight(max(1, CHART.height * (resource.history[age] or 0) / highest))
    end
  end
end

local function rowAt(index)
  if not rows[index] then
    rows[index] = CreateFrame("StatusBar", nil, OverviewFrame, "OverviewRowTemplate")
    rows[index]:SetPoint("TOPRIGHT", OverviewFrame.army, "BOTTOMRIGHT", 0, -2 - (index - 1) * ROW_PITCH)
  end
  return rows[index]
end

local function showRow(row, unit, largestCount)
  local role = unit.isHero and "hero" or unit.isWorker and "worker" or "soldier"
  local red, green, blue = unpack(BAR_COLORS[role])
  row.unit = unit
  row:SetStatusBarColor(red, green, blue, 0.75)
  row:SetValue(unit.count / largestCount)
  row.icon:SetTexture(unit.icon)
  row.label:SetText(unit.name)
  row.count:SetText(withCommas(unit.count))
  row.lost:SetText(lost[unit.id] and "-" .. withCommas(lost[unit.id]))
  row:Show()
end

local function showArmy()
  local army, total = {}, 0
  for _, unit in ipairs(GetUnitCounts()) do
    if not unit.isBuilding then
      tinsert(army, unit)
      total = total + unit.count
    end
  end
  sort(army, function(first, second) return first.count > second.count end)

  local shown = min(#army, MOST_ROWS)
  for index = 1, shown do showRow(rowAt(index), army[index], army[1].count) end
  for index = shown + 1, #rows do rows[index]:Hide() end
  OverviewFrame:SetHeight(HEIGHT_WITHOUT_ROWS + shown * ROW_PITCH)
  OverviewFrame.army.note:SetText(withCommas(total) .. (total == 1 and " unit" or " units"))
  OverviewFrame.footer:SetFormattedText("%s killed  ·  %s lost", withCommas(GetKills()), withCommas(lostInAll))
end

function Overview.Refresh()
  recordIncome()
  if not OverviewFrame:IsShown() then return end
  showIncome()
  showArmy()
end

function Overview.ShowTooltip(row)
  local unit = row.unit
  GameTooltip:SetOwner(row, "ANCHOR_BOTTOMRIGHT", 14, 22)
  GameTooltip:SetText(unit.name, 0.9, 0.77, 0.46)
  -- As floats: an army of thousands can be worth more than an integer holds.
  local count = unit.count + 0.0
  GameTooltip:AddDoubleLine("Worth in gold", withCommas(count * unit.gold))
  GameTooltip:AddDoubleLine("Worth in lumber", withCommas(count * unit.lumber))
  GameTooltip:AddDoubleLine("Food", withCommas(unit.count * unit.food))
  GameTooltip:AddDoubleLine("Lost", withCommas(lost[unit.id] or 0))
end

local function applySettings()
  OverviewFrame:ClearAllPoints()
  OverviewFrame:SetPoint("TOPLEFT", OverviewSettings.x or HOME.x, OverviewSettings.y or HOME.y)
  OverviewFrame:SetShown(not OverviewSettings.hidden)
end

function Overview.EndDrag()
  OverviewFrame:StopMovingOrSizing()
  OverviewSettings.x, OverviewSettings.y = OverviewFrame:GetLeft(), OverviewFrame:GetTop() - UIParent:GetHeight()
  applySettings()
end

function Overview.OnLoad(frame)
  frame.income.title:SetText("Income")
  frame.income.note:SetText("a minute")
  frame.army.title:SetText("Army")
  for _, resource in ipairs(RESOURCES) do
    local line = frame[resource.key]
    line.label:SetText(resource.name)
    line.rate:SetTextColor(unpack(resource.color))
    for age = 1, CHART.columns do
      local column = line:CreateTexture()
      column:SetColorTexture(unpack(resource.color))
      column:SetAlpha(1 - 0.6 * age / CHART.columns)
      column:SetSize(CHART.pitch - 1, 1)
      column:SetPoint("BOTTOMLEFT", CHART.left + (CHART.columns - age) * CHART.pitch, 3)
      resource.columns[age] = column
    end
  end
  frame:RegisterForDrag("LeftButton")
  frame:RegisterEvent("ADDON_LOADED")
  frame:RegisterEvent("UNIT_DIED")
  C_Timer.NewTicker(REFRESH_SECONDS, Overview.Refresh)
end

function Overview.OnEvent(_, event, id, count)
  if event == "ADDON_LOADED" then
    applySettings()
  elseif event == "UNIT_DIED" then
    lost[id] = (lost[id] or 0) + count
    lostInAll = lostInAll + count
  end
end

SLASH_OVERVIEW1, SLASH_OVERVIEW2 = "/overview", "/ov"

function SlashCmdList.OVERVIEW(word)
  word = strlower(word)
  if word == "reset" then
    wipe(OverviewSettings)
  elseif word == "" then
    OverviewSettings.hidden = not OverviewSettings.hidden
  else
    print("/overview shows or hides the panel; /overview reset puts it back. Drag it to move it.")
  end
  applySettings()
end
