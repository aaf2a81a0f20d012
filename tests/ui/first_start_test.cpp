#include "core/formats/own/built_ins.h"
#include "tests/ui/driver.h"
#include "ui/charts/chart_view.h"
#include "ui/models/model_uis.h"
#include "ui/view/world_view.h"
#include "ui/widgets/number_slider.h"
#include "ui/window/docks/preset_list.h"
#include "ui/window/docks/settings_panel.h"
#include "ui/window/setup/translations.h"

#include <QAbstractButton>
#include <QApplication>
#include <QDockWidget>
#include <QScrollArea>
#include <QStatusBar>
#include <QTabBar>

namespace lifebench::testing {

class FirstStartTest : public QObject {
    Q_OBJECT

    /// Each button, tab, field and slider in sight. A slider and its number are one, and a matrix's cells are none.
    static QStringList controlsOf(const QWidget& window) {
        QStringList names;
        for (const QWidget* widget : window.findChildren<QWidget*>()) {
            const QWidget* owner = widget->parentWidget();
            if (widget->visibleRegion().isEmpty() || owner->inherits("QAbstractSpinBox") ||
                owner->inherits("QLineEdit") || owner->inherits("QAbstractItemView") ||
                qobject_cast<const NumberSlider*>(widget) != nullptr) {
                continue;
            }
            if (const auto* tabs = qobject_cast<const QTabBar*>(widget)) {
                for (int tab = 0; tab < tabs->count(); ++tab) {
                    names << tabs->tabText(tab);
                }
            } else if (const auto* button = qobject_cast<const QAbstractButton*>(widget)) {
                names << button->text();
            } else if (std::ranges::any_of(
                           std::array{"QAbstractSpinBox", "QComboBox", "QLineEdit", "QSlider", "QPlainTextEdit"},
                           [&](const char* kind) { return widget->inherits(kind); })) {
                names << widget->accessibleName();
            }
        }
        return names;
    }

    void show(const ModelUi& ui) {
        m_driver->window().activate(m_driver->window().workspaceOf(*ui.model));
        m_driver->session().transport().setRunning(false);
        m_driver->record();
        QTest::qWait(50); // The caption is fitted to its width afterwards.
    }

    void openPage(ParameterForm::Page page) {
        auto& tabs = m_driver->find<QTabBar>("settingsPages");
        QTest::mouseClick(&tabs, Qt::LeftButton, {}, tabs.tabRect(static_cast<int>(page)).center());
        QCoreApplication::processEvents();
    }

    bool shows(const QString& name) { return m_driver->find<QWidget>(name).isVisible(); }

    /// Of the window. A view that draws no world of particles is taken whole.
    double shareOfWorld() {
        const QWidget* world = m_driver->window().activeWorkspace().view().findChild<WorldView*>();
        const QSize size = (world != nullptr ? world : &m_driver->window().activeWorkspace().view())->size();
        return size.width() * size.height() / (1280.0 * 720);
    }

    std::unique_ptr<Driver> m_driver;

private Q_SLOTS:
    void init() { m_driver = std::make_unique<Driver>(LayoutKind::Calm); }

    void cleanup() {
        m_driver.reset();
        applyLanguage("en");
    }

    void theWorldHasHalfOfTheWindowAmongFewControls() {
        for (const char* language : {"en", "zh_CN"}) {
            m_driver.reset();
            applyLanguage(language);
            init();
            for (const ModelUi& ui : allModelUis()) {
                show(ui);
                const QStringList controls = controlsOf(m_driver->window());
                const QString facts = QStringLiteral("%1 in %2: a share of %3, and %4 controls: %5")
                                          .arg(ui.model->info().id, language)
                                          .arg(shareOfWorld())
                                          .arg(controls.size())
                                          .arg(controls.join(", "));
                qInfo().noquote() << facts;
                QCOMPARE(m_driver->window().size(), QSize(1280, 720));
                QVERIFY2(shareOfWorld() >= 0.5 && controls.size() >= 15 && controls.size() <= 30, qPrintable(facts));
            }
        }
    }

    void noPanelIsCutOffAtTheSide() {
        for (const char* language : {"en", "zh_CN"}) {
            m_driver.reset();
            applyLanguage(language);
            init();
            for (const char* preset : {"floys-evolving", "creatures-tradeoff", "ecosystem", "problems-formula"}) {
                m_driver->load(builtInPreset(preset));
                m_driver->record();
                QTest::qWait(300); // Panels follow the world after a pause.
                for (const QScrollArea* area : m_driver->window().findChildren<QScrollArea*>()) {
                    QVERIFY2(!area->isVisible() || area->widget()->width() <= area->viewport()->width(), preset);
                }
            }
        }
    }

    void everyOtherDockIsOneClickAway() {
        for (const ModelUi& ui : allModelUis()) {
            show(ui);
            if (ui.model->info().id == u"floys") {
                m_driver->load(builtInPreset("floys-evolving")); // Any other flock has no selection.
                show(ui);
            }
            const double share = shareOfWorld();
            for (QDockWidget* dock : m_driver->window().activeWorkspace().docks()) {
                if (dock->isHidden()) {
                    const QWidget* bar = dock->objectName() == u"presets" ? nullptr : m_driver->window().statusBar();
                    Driver::click(dock->windowTitle(), bar);
                    // A tab that is not in front lies outside the window.
                    QTRY_VERIFY2(dock->isVisible() && dock->x() >= 0 && dock->height() > 200,
                                 qPrintable(dock->objectName()));
                    QCOMPARE(m_driver->window().size(), QSize(1280, 720));
                    Driver::click(dock->windowTitle(), bar);
                    QVERIFY(dock->isHidden());
                    QTRY_VERIFY2(std::abs(shareOfWorld() - share) < 0.005, qPrintable(dock->objectName()));
                }
            }
        }
    }

    void viewHasALayoutWithAllDocksAndRemembersIt() {
        const auto openDocks = [](MainWindow& window) {
            return std::ranges::count(window.activeWorkspace().docks(), false, &QWidget::isHidden);
        };
        show(allModelUis().front());
        QCOMPARE(openDocks(m_driver->window()), 3);
        m_driver->window().resetLayouts(LayoutKind::AllDocks);
        QCOMPARE(openDocks(m_driver->window()), m_driver->window().activeWorkspace().docks().size());
        QTRY_VERIFY(controlsOf(m_driver->window()).size() > 50);
        QVERIFY(m_driver->window().close());

        MainWindow again(m_driver->window().settings());
        again.show();
        QCOMPARE(openDocks(again), again.activeWorkspace().docks().size());
        again.resetLayouts(LayoutKind::Calm);
        QCOMPARE(openDocks(again), 3);
    }

    void settingsHaveThreePagesAndIdleOnesAreHidden() {
        m_driver->load(builtInPreset("cells"));
        QVERIFY(shows("friction") && !shows("width") && !shows("glow"));
        openPage(ParameterForm::Page::All);
        QVERIFY(shows("friction") && shows("width") && shows("seed") && !shows("glow") && !shows("depth"));
        m_driver->fillIn(m_driver->find<QWidget>("dimensions"), "3");
        QVERIFY(shows("depth"));
        openPage(ParameterForm::Page::Look);
        QVERIFY(shows("glow") && !shows("friction"));
        m_driver->fillIn(m_driver->find<QWidget>("glow"), "1.5");
        QCOMPARE(m_driver->document().preset().view.real("glow"), 1.5);

        for (const ModelUi& ui : allModelUis()) {
            show(ui);
            openPage(ParameterForm::Page::All);
            for (const ParameterSpec& spec : ui.model->info().parameters) {
                if (!spec.group.text().isEmpty()) {
                    // The label of a refused value is called "problem" too.
                    const QList<QWidget*> named = m_driver->find<SettingsPanel>().findChildren<QWidget*>(spec.key);
                    const auto found =
                        std::ranges::find_if(named, [](const QWidget* each) { return !each->inherits("QLabel"); });
                    QVERIFY2(found != named.end(), qPrintable(spec.key));
                    const QWidget* editor = *found;
                    QVERIFY2(editor->isEnabled() &&
                                 editor->isVisible() == spec.isUsed(m_driver->document().parameters()),
                             qPrintable(spec.key));
                }
            }
        }
    }

    void theGalleryIsGroupedWithLessonsFirst() {
        for (const ModelUi& ui : allModelUis()) {
            show(ui);
            Driver::click("Presets");
            const auto& gallery = m_driver->find<PresetList>();
            QStringList headings;
            for (int row = 0; row < gallery.count(); ++row) {
                if (gallery.item(row)->flags() == Qt::NoItemFlags) {
                    headings << gallery.item(row)->text();
                }
            }
            QCOMPARE(gallery.item(0)->text(), "Lessons");
            const auto& form = *m_driver->find<SettingsPanel>().findChild<ParameterForm*>();
            QTRY_VERIFY2(form.widget()->width() <= form.viewport()->width(), "The settings are cut off");
            QVERIFY(headings.size() > 1 && headings.removeDuplicates() == 0);
            QTRY_VERIFY(gallery.visualItemRect(gallery.item(0)).top() == 0 &&
                        gallery.visualItemRect(gallery.item(1)).height() > 100);
        }
    }

    void linesHaveNamesWhileTheLegendIsFolded() {
        m_driver->load(builtInPreset("problems"));
        const auto namesItsLines = [this] {
            return std::ranges::any_of(
                m_driver->find<QDockWidget>("charts").findChildren<ChartView*>(),
                [](const ChartView* view) { return view->isVisible() && view->chart().namesLines; });
        };
        QTRY_VERIFY(namesItsLines());
        Driver::click("Charts");
        QTRY_VERIFY(!namesItsLines());
    }

    void floysHaveOnePauseAndOneSpeed() {
        m_driver->load(builtInPreset("floys"));
        openPage(ParameterForm::Page::All);
        m_driver->window().activeWorkspace().view().setFocus();
        m_driver->press(Qt::Key_Space);
        QVERIFY(m_driver->session().transport().isRunning());
        const QStringList controls = controlsOf(m_driver->window());
        QVERIFY(controls.count("Pause") == 1 && controls.contains("Slower") && !controls.contains("Speed"));
        QVERIFY(m_driver->find<SettingsPanel>().findChild<QWidget*>("delay") == nullptr);
        show(allModelUis().front());
        QVERIFY(controlsOf(m_driver->window()).contains("Run") && controlsOf(m_driver->window()).contains("Speed"));
    }

    void discoverOpensWithStartAndAFewChoices() {
        m_driver->press(Qt::Key_L, Qt::ControlModifier | Qt::ShiftModifier);
        QTRY_VERIFY(QApplication::activeWindow() != nullptr && QApplication::activeWindow() != &m_driver->window());
        QStringList controls = controlsOf(*QApplication::activeWindow());
        controls.sort();
        QCOMPARE(controls, (QStringList{"Finds to keep", "Look for", "More Like This", "More Options", "Start",
                                        "Tables to try"}));
    }
};

LIFEBENCH_SUITE(FirstStartTest)

} // namespace lifebench::testing

#include "first_start_test.moc"
