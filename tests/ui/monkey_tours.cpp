#include "tests/ui/monkey_tours.h"

#include "core/formats/lab/search/search_copy.h"
#include "core/formats/own/built_ins.h"
#include "core/support/files.h"
#include "ui/compare/compare_window.h"
#include "ui/document/twin_keeper.h"
#include "ui/search/discover_window.h"
#include "ui/window/presentation.h"
#include "ui/window/twins/split_view.h"

#include <QAbstractButton>
#include <QApplication>
#include <QDockWidget>
#include <QTabBar>

#include <filesystem>

namespace lifebench::testing {
namespace {

using Entrance = std::function<void(Driver&)>;

/// By its class or its object name.
QWidget* shownWidget(Driver& driver, const QString& name) {
    for (QWidget* widget : driver.window().findChildren<QWidget*>() + QList<QWidget*>{&driver.window()}) {
        const bool isCalled =
            widget->objectName() == name || QString(widget->metaObject()->className()).section(u':', -1) == name;
        if (isCalled && widget->isVisible()) {
            return widget;
        }
    }
    return nullptr;
}

Place placeCalled(const QString& name, const Entrance& enter, int uses = 8) {
    return {name, [name](Driver& driver) { return shownWidget(driver, name); }, enter, uses};
}

Place renamed(Place place, const QString& name) {
    place.name = name;
    return place;
}

void stayHere(Driver& /*driver*/) {}

/// The button on show that has this text, or else such a command of the window or the workspace.
Entrance by(const QString& text) {
    return [text](Driver& driver) {
        for (QAbstractButton* button : driver.window().findChildren<QAbstractButton*>()) {
            if (button->isVisible() && button->isEnabled() && button->text() == text) {
                button->click();
                return;
            }
        }
        for (QAction* action : driver.window().actions() + driver.window().activeWorkspace().findChildren<QAction*>()) {
            if (action->text().remove(u'&') == text) {
                action->trigger();
                return;
            }
        }
    };
}

Entrance inTurn(const Entrance& first, const Entrance& second) {
    return [=](Driver& driver) {
        first(driver);
        second(driver);
    };
}

/// Opens a copy of a stored file's folder, since the monkey may go on with it.
Entrance opening(const QString& folder, const QString& file) {
    return [=](Driver& driver) {
        static int copies = 0;
        const QString copy = driver.path(folder + QString::number(++copies));
        std::filesystem::copy(sourcePath("tests/data/version-2/" + folder).toStdString(), copy.toStdString());
        if (folder.endsWith(u"-atlas")) {
            driver.window().files().open(copy + u'/' + file);
        } else {
            driver.window().showComparison().open(copy + u'/' + file);
        }
    };
}

/// A page of Compare, which is turned to once the stored experiment has brought it.
Place comparePage(const QString& title, const QString& experiment) {
    const auto find = [title](Driver& driver) -> QWidget* {
        QWidget* results = shownWidget(driver, "ResultsPanel");
        auto* tabs = results != nullptr ? results->findChild<QTabBar*>("pages") : nullptr;
        for (int index = 0; tabs != nullptr && index < tabs->count(); ++index) {
            if (tabs->tabText(index) == title) {
                tabs->setCurrentIndex(index);
                return results;
            }
        }
        return nullptr;
    };
    return {title, find, opening(experiment, "experiment.json"), 5};
}

void addTwin(Driver& driver) {
    driver.session().twins().start({});
}

Place twinPlace() {
    const auto find = [](Driver& driver) -> QWidget* {
        return driver.session().twins().state() != nullptr ? &driver.window().activeWorkspace().split() : nullptr;
    };
    return {"twin", find, addTwin, 5};
}

Place mapPlace() {
    const auto find = [](Driver& driver) -> QWidget* {
        return shownWidget(driver, "CityEditor") != nullptr ? &driver.window().activeWorkspace().view() : nullptr;
    };
    return {"map", find, stayHere};
}

Place presentationPlace(const Entrance& before = stayHere) {
    return placeCalled("Presentation", inTurn(before, by("Present")), 10);
}

Place mainPlace() {
    return placeCalled("MainWindow", stayHere);
}

void restoreScreening(Driver& driver) {
    const SearchCopy stored = SearchCopy::from(readFile(sourcePath("tests/data/version-2/tables.screening")));
    const auto round = std::make_shared<search::Round>(search::Round{.searches = stored.searches});
    driver.window().showDiscovery(*round->world().model).restore(round);
}

Preset worldOf(const QString& name, const Changes& changes = {}) {
    Preset preset = builtInPreset(name);
    preset.change(changes);
    return preset;
}

QList<Tour> toursOfWorlds() {
    const Changes fewParticles{{"count", 200.0}};
    const Changes fewBodies{{"population", 8.0}};
    return {
        {"particles", worldOf("particles", fewParticles), 20, true, {twinPlace(), presentationPlace()}},
        {"exports",
         worldOf("particles-3d", fewParticles),
         20,
         false,
         {mainPlace(), placeCalled("labels", by("Export Preset…"), 4), placeCalled("ExportDialog", by("Export Chart…")),
          placeCalled("PictureDialog", by("Save Picture…"), 5), placeCalled("FilmDialog", by("Record Film…"), 5),
          renamed(placeCalled("manual", by("Manual"), 3), "HelpWindow")}},
        {"floys",
         worldOf("floys-evolving"),
         5,
         true,
         {placeCalled("PropertiesDialog", by("Properties"), 4), twinPlace()}},
        {"creatures",
         worldOf("creatures-tradeoff", fewBodies),
         1,
         true,
         {placeCalled("FrontPanel", stayHere), placeCalled("RaceWindow", by("Race…"), 5),
          placeCalled("BodyEditor", by("Edit Body")), presentationPlace(addTwin)}},
        {"ecosystem",
         worldOf("ecosystem-tidepool"),
         30,
         true,
         {mainPlace(), placeCalled("DuelWindow", by("Duel…"), 12), twinPlace(), presentationPlace()}},
        {"cities", worldOf("problems-tsp"), 2, true, {placeCalled("CityEditor", stayHere, 5), mapPlace(), twinPlace()}},
        {"fronts", worldOf("problems-zdt1"), 2, false, {placeCalled("FrontPanel", stayHere), presentationPlace()}},
        {"lesson",
         worldOf("lesson-jitter", fewParticles),
         1,
         false,
         {placeCalled("CaptionBar", stayHere, 10), placeCalled("LessonSliders", stayHere, 4),
          placeCalled("LessonEditor", by("Write a Lesson…"), 25), placeCalled("TwinDialog", by("Twin…")),
          presentationPlace()}}};
}

QList<Tour> toursOfTheLab() {
    const Preset problem = worldOf("problems", {{"length", 20.0}, {"population", 10.0}});
    const Entrance compare = by("Compare…");
    return {
        {"discover",
         worldOf("cells", {{"count", 60.0}}),
         1,
         false,
         {placeCalled("Gallery", restoreScreening, 4), placeCalled("AtlasTools", opening("tables-atlas", "atlas.csv")),
          renamed(placeCalled("DiscoverWindow", opening("gaits-atlas", "atlas.csv"), 15), "an atlas of gaits"),
          placeCalled("DiscoverWindow", by("Discover…"), 25)}},
        {"studies",
         problem,
         1,
         false,
         {comparePage("Tuning", "tuned-experiment"), comparePage("Before and after", "tuned-experiment"),
          comparePage("Unseen ground", "grounds-experiment"), comparePage("Fronts", "fronts-experiment"),
          placeCalled("TableDialog", opening("clear-experiment", "runs.csv"), 15),
          placeCalled("OutsidePanel", opening("curves-study", "outside-table.json"), 4)}},
        {"compare",
         problem,
         1,
         false,
         {placeCalled("NamesDialog", inTurn(compare, by("Names…")), 4), placeCalled("FairnessTicks", compare),
          placeCalled("CompareWindow", compare, 50)}}};
}

} // namespace

const QList<Tour>& allTours() {
    static const QList<Tour> tours = toursOfWorlds() + toursOfTheLab();
    return tours;
}

QList<Place> docksOf(const Workspace& workspace) {
    QList<Place> places;
    for (const QDockWidget* each : workspace.docks()) {
        const QString name = each->objectName();
        const auto dock = [name](Driver& driver) {
            return driver.window().activeWorkspace().findChild<QDockWidget*>(name);
        };
        const auto find = [dock](Driver& driver) -> QWidget* {
            const QDockWidget* found = dock(driver);
            return found != nullptr && !found->visibleRegion().isEmpty() ? found->widget() : nullptr;
        };
        const auto enter = [dock](Driver& driver) {
            dock(driver)->show();
            dock(driver)->raise();
        };
        places << Place{name, find, enter, 4};
    }
    return places;
}

} // namespace lifebench::testing
