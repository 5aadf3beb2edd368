import type { ReactNode } from "react";
import { PROBLEMS } from "../../core/problems/index.ts";
import { useStore } from "../../store/app-store.ts";
import type { MenuContentProps } from "../controls/Menu.tsx";
import { LinkMenu } from "../course/LinkMenu.tsx";

export default function ProblemMenu({ close }: MenuContentProps): ReactNode {
  const currentId = useStore((state) => state.scenario.view.problem);
  const items = Object.entries(PROBLEMS).map(([id, { title, game, sameFormatAs }]) => ({
    game,
    title,
    note: sameFormatAs,
    link: `problem=${id}`,
    isCurrent: id === currentId,
  }));
  return <LinkMenu items={items} close={close} />;
}
