import { blankQuest, type Quest, type QuestItem } from "../../../game/quests.ts";
import { questLog } from "../../../ui/stage/quest-log.ts";
import { defineHandle, destroyHandle } from "../../runtime/handles.ts";
import { BOOLEAN, type Kind, NOTHING, STRING, TEXT } from "../../runtime/kinds.ts";
import { moot, native, type Subject } from "../../runtime/native.ts";

/** Any more are not listed, since the dialog goes through them for every picture. */
const MOST_LISTED = 1000;

const QUEST = defineHandle<Quest>("quest");
const ITEM = defineHandle<QuestItem>("questitem");
const CONDITION = defineHandle<{ description: string }>("defeatcondition");

function setter<Holder, Key extends keyof Holder>(holder: Kind<Holder>, key: Key, kind: Kind<Holder[Key]>) {
  return native([holder, kind], NOTHING, (_, record, value) => {
    record[key] = value;
  });
}

export const quests: Subject = {
  title: "Quests",
  natives: {
    CreateQuest: native([], QUEST, (script) => {
      const quest = QUEST.create(script, blankQuest());
      const listed = questLog(script.stage).quests;
      if (listed.size < MOST_LISTED) listed.set(quest.id, quest);
      return quest;
    }),
    DestroyQuest: native([QUEST], NOTHING, (script, quest) => {
      questLog(script.stage).quests.delete(quest.id);
      destroyHandle(script, quest);
    }),
    QuestSetTitle: setter(QUEST, "title", TEXT),
    QuestSetDescription: setter(QUEST, "description", TEXT),
    QuestSetIconPath: setter(QUEST, "icon", STRING),
    QuestSetRequired: setter(QUEST, "isRequired", BOOLEAN),
    QuestSetCompleted: setter(QUEST, "isCompleted", BOOLEAN),
    QuestSetDiscovered: setter(QUEST, "isDiscovered", BOOLEAN),
    QuestSetFailed: setter(QUEST, "isFailed", BOOLEAN),
    QuestSetEnabled: setter(QUEST, "isEnabled", BOOLEAN),
    IsQuestRequired: native([QUEST], BOOLEAN, (_, quest) => quest.isRequired),
    IsQuestCompleted: native([QUEST], BOOLEAN, (_, quest) => quest.isCompleted),
    IsQuestDiscovered: native([QUEST], BOOLEAN, (_, quest) => quest.isDiscovered),
    IsQuestFailed: native([QUEST], BOOLEAN, (_, quest) => quest.isFailed),
    IsQuestEnabled: native([QUEST], BOOLEAN, (_, quest) => quest.isEnabled),
    QuestCreateItem: native([QUEST], ITEM, (script, { items }) => {
      const item = ITEM.create(script, { description: "", isCompleted: false });
      if (items.length < MOST_LISTED) items.push(item);
      return item;
    }),
    QuestItemSetDescription: setter(ITEM, "description", TEXT),
    QuestItemSetCompleted: setter(ITEM, "isCompleted", BOOLEAN),
    IsQuestItemCompleted: native([ITEM], BOOLEAN, (_, item) => item.isCompleted),
    CreateDefeatCondition: native([], CONDITION, (script) => {
      const condition = CONDITION.create(script, { description: "" });
      const listed = questLog(script.stage).defeatConditions;
      if (listed.size < MOST_LISTED) listed.set(condition.id, condition);
      return condition;
    }),
    DestroyDefeatCondition: native([CONDITION], NOTHING, (script, condition) => {
      questLog(script.stage).defeatConditions.delete(condition.id);
      destroyHandle(script, condition);
    }),
    DefeatConditionSetDescription: setter(CONDITION, "description", TEXT),
    FlashQuestDialogButton: native([], NOTHING, ({ stage }) => {
      questLog(stage).hasNews = true;
    }),
    ForceQuestDialogUpdate: moot([], "The quest dialog is always up to date."),
  },
};
