import {
  BookOpen,
  BookPlus,
  Contrast,
  Download,
  GraduationCap,
  Keyboard,
  Languages,
  LibraryBig,
  ListChecks,
  Presentation,
  Upload,
  WifiOff,
} from "lucide";
import type { ReactNode } from "react";
import { COURSE } from "../i18n/dialogs.ts";
import { SCREEN } from "../i18n/screen.ts";
import { HEADER } from "../i18n/shell.ts";
import { MY_BOARDS_LABEL } from "../i18n/storage.ts";
import { actions, useStore } from "../store/app-store.ts";
import { useLanguage } from "../store/hooks.ts";
import { Menu, MenuItem } from "./controls/Menu.tsx";
import { createLazyComponent } from "./lazy-component.tsx";
import { setPresenting } from "./present/fullscreen.ts";

const LessonMenu = createLazyComponent(() => import("./course/LessonMenu.tsx"));
const ProblemMenu = createLazyComponent(() => import("./problems/ProblemMenu.tsx"));
const ExportMenu = createLazyComponent(() => import("./export/ExportMenu.tsx"));

const callCourseAction = (name: "addScreenToCourse" | "openCourses"): Promise<void> =>
  import("../store/course/course-store.ts").then(({ courseActions }) => courseActions[name]()).catch(actions.showError);

export default function MoreMenu(): ReactNode {
  const otherLang = useLanguage() === "en" ? "zh" : "en";
  const isDark = useStore((state) => state.theme === "dark");
  return (
    <div className="items">
      <Menu variant="quiet" icon={GraduationCap} label={HEADER.lessons} width={340}>
        {(menu) => <LessonMenu {...menu} />}
      </Menu>
      <Menu variant="quiet" icon={ListChecks} label={HEADER.problems} width={360}>
        {(menu) => <ProblemMenu {...menu} />}
      </Menu>
      <MenuItem icon={BookPlus} label={COURSE.addToCourse} onClick={() => callCourseAction("addScreenToCourse")} />
      <MenuItem icon={BookOpen} label={COURSE.myCourses} onClick={() => callCourseAction("openCourses")} />
      <hr />
      <MenuItem
        icon={Languages}
        lang={otherLang}
        label={otherLang === "zh" ? "中文" : "English"}
        onClick={() => actions.setLanguage(otherLang)}
      />
      <MenuItem icon={Presentation} label={SCREEN.present} onClick={() => setPresenting(true)} />
      <hr />
      <MenuItem icon={Upload} label={HEADER.import} onClick={() => actions.openDialog("import")} />
      <Menu variant="quiet" icon={Download} label={HEADER.export} width={270}>
        {(menu) => <ExportMenu {...menu} />}
      </Menu>
      <MenuItem icon={LibraryBig} label={MY_BOARDS_LABEL} onClick={() => actions.openDialog("boards")} />
      <hr />
      <MenuItem
        icon={Contrast}
        label={HEADER.dark}
        aria-pressed={isDark}
        onClick={() => actions.setTheme(isDark ? "light" : "dark")}
      />
      {import.meta.env.MODE === "production" && (
        <MenuItem icon={WifiOff} label={SCREEN.offline} onClick={() => actions.openDialog("offline")} />
      )}
      <MenuItem icon={Keyboard} label={HEADER.shortcuts} onClick={() => actions.openDialog("shortcuts")} />
    </div>
  );
}
