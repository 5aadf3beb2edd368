import { type Text, t } from "./text.ts";

export const describeSuggestion = (itemName: Text): Text =>
  t(`Hint: try **${itemName.en}** next.`, `提示：下一步试试 **${itemName.zh}**。`);
