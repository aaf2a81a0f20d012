#include "ui/window/lessons/lesson_menu.h"

#include "core/formats/own/built_ins.h"
#include "core/formats/preset_library.h"
#include "ui/widgets/tasks/background.h"

#include <QMenu>

namespace lifebench {
namespace {

class LessonMenu {
    Q_DECLARE_TR_FUNCTIONS(lifebench::LessonMenu)
};

const std::vector<Preset>& builtInLessons() {
    static const std::vector<Preset> lessons = [] {
        std::vector<Preset> all;
        for (const QString& name : builtInNames()) {
            if (isLesson(name)) {
                all.push_back(builtInPreset(name));
            }
        }
        std::erase_if(all, [](const Preset& preset) { return !preset.lesson; }); // It has no steps to lead through.
        return all;
    }();
    return lessons;
}

void addLesson(QMenu& menu, const Preset& preset, const std::function<void(const Preset&)>& open) {
    const QString title = shownText(preset.name).simplified().left(80).replace(u'&', "&&");
    menu.addAction(title.isEmpty() ? LessonMenu::tr("Untitled") : title, &menu, [open, preset] { open(preset); });
}

} // namespace

Preset lessonAfter(const Preset& preset) {
    const std::vector<Preset>& all = builtInLessons();
    const auto present = std::ranges::find(all, preset.name, &Preset::name);
    if (present != all.end() && present + 1 != all.end()) {
        return present[1];
    }
    const auto first = std::ranges::find(all, preset.model, &Preset::model);
    return present == all.end() && first != all.end() ? *first : all.front();
}

void fillLessonMenu(QMenu& menu, const std::function<void(const Preset&)>& open) {
    QMap<const Model*, QMenu*> byModel;
    for (const Preset& preset : builtInLessons()) {
        QMenu*& part = byModel[preset.model];
        part = part != nullptr ? part : menu.addMenu(preset.model->info().label.text());
        addLesson(*part, preset, open);
    }
    QMenu* own = menu.addMenu(LessonMenu::tr("Your Own Lessons"));
    own->menuAction()->setVisible(false);
    auto* listing = new Task(shownAs(LessonMenu::tr("Your own lessons could not be listed."), menu.parentWidget()));
    listing->setParent(&menu);
    listing->start([](Job& /*job*/) { return PresetLibrary::ofUser().entries(); },
                   [own, open](const std::vector<PresetLibrary::Entry>& entries) {
                       for (const PresetLibrary::Entry& entry : entries) {
                           if (entry.preset && entry.preset->lesson) {
                               addLesson(*own, *entry.preset, open);
                           }
                       }
                       own->menuAction()->setVisible(!own->isEmpty());
                   });
}

} // namespace lifebench
