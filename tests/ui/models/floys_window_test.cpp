#include "core/formats/own/built_ins.h"
#include "core/models/floys/flock.h"
#include "core/models/floys/floy_model.h"
#include "tests/ui/driver.h"
#include "ui/charts/chart_view.h"
#include "ui/models/floys/applet_buttons.h"
#include "ui/models/floys/properties_dialog.h"
#include "ui/models/floys/tone.h"
#include "ui/view/world_view.h"

#include <QComboBox>
#include <QLabel>
#include <QPushButton>

namespace lifebench::testing {

class FloysWindowTest : public QObject {
    Q_OBJECT

    double value(const QString& key) { return m_driver->document().parameters().real(key); }
    const floys::Flock& flock() { return static_cast<const floys::FlockFrame&>(*m_driver->session().frame()).flock; }
    void click(const QString& text) { Driver::click(text, &m_driver->window().activeWorkspace()); }
    floys::PropertiesDialog& dialog() { return m_driver->find<floys::PropertiesDialog>(); }
    QComboBox& row(const QString& key) { return *dialog().findChild<QComboBox*>(key); }

    void typeInto(const QString& key, const QString& text) {
        QTest::keyClick(&row(key), Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(&row(key), text);
    }

    void answer(const QString& button) {
        Driver::click(button, &dialog());
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }

    std::unique_ptr<Driver> m_driver;

private Q_SLOTS:
    void init() {
        m_driver = std::make_unique<Driver>();
        m_driver->load(builtInPreset("floys"));
    }

    void cleanup() { m_driver.reset(); }

    void theDialogIsDolans() {
        click("Properties");
        QCOMPARE(dialog().windowTitle(), "Floy Control");
        QStringList lists;
        for (const QComboBox* box : dialog().findChildren<QComboBox*>()) {
            lists << QString("%1 %2..%3 (%4)")
                         .arg(box->currentText(), box->itemText(0), box->itemText(box->count() - 1))
                         .arg(box->count());
        }
        QCOMPARE(lists, (QStringList{"15 5..100 (20)", "0.3 0.05..1 (11)", "0.1 0.02..0.2 (10)", "200 25..400 (5)",
                                     "5 1..10 (10)", "0.8 0.1..1.6 (5)", "10 2..200 (28)", "4 1..10 (10)",
                                     "0.05 0.01..0.09 (5)", "2 1..10 (10)"}));
        QStringList buttons;
        for (const QPushButton* button : dialog().findChildren<QPushButton*>()) {
            buttons << button->text();
        }
        QCOMPARE(buttons, (QStringList{"Cancel", "OK", "Reset", "Defaults"}));
        VERIFY_CONTAINS(row("collision_distance").toolTip(), "14.1 px");
    }

    void cancelChangesNothingAndGoesOn() {
        click("Continue");
        click("Properties");
        QVERIFY(!m_driver->session().transport().isRunning());
        typeInto("count", "40");
        answer("Cancel");
        QVERIFY(m_driver->session().transport().isRunning() && !m_driver->document().isModified());
    }

    void aBadValueIsPointedOutAndOkIsOneUndoStep() {
        click("Properties");
        typeInto("count", "1");
        typeInto("free_will", "7");
        answer("OK");
        const auto problems = dialog().findChildren<QLabel*>("problem");
        QVERIFY(problems[8]->isVisible() && problems[8]->text().contains("from 0 to 1") &&
                !m_driver->document().isModified());
        typeInto("free_will", "0");
        answer("OK");
        QTRY_COMPARE(flock().floys.size(), 1U);
        QCOMPARE(m_driver->document().undoStack().count(), 1);

        click("Properties");
        answer("Defaults");
        QCOMPARE(row("count").currentText(), "15");
        answer("Reset");
        QCOMPARE(row("free_will").currentText(), "0");
    }

    void slowerAndFaster() {
        QList<double> delays;
        for (const char* button : {"Faster", "Slower", "Slower", "Slower", "Faster", "Faster"}) {
            click(button);
            delays << value("delay");
        }
        QCOMPARE(delays, (QList<double>{9, 10, 20, 30, 20, 10}));
        for (int press = 0; press < 20; ++press) {
            click("Slower");
        }
        QCOMPARE(m_driver->session().transport().pace(), 1000.0 / 150);
        QCOMPARE(m_driver->find<QLabel>("pace").text(), "6.7 steps/s");
        for (int press = 0; press < 24; ++press) {
            click("Faster");
        }
        QCOMPARE(m_driver->find<QLabel>("pace").text(), "Full speed");
        QCOMPARE(m_driver->session().transport().pace(), 0);
        click("Slower");
        QCOMPARE(m_driver->session().transport().pace(), 1000);
    }

    void strangersBehaviorDefaultAndStop() {
        Driver::click("Strangers", &m_driver->find<floys::AppletButtons>());
        Driver::click("Strangers", &m_driver->find<floys::AppletButtons>());
        QTRY_VERIFY(flock().floys[1].isStranger());
        QVERIFY(flock().floys[1].position == floys::Vector{} && flock().floys[1].energy == 100 &&
                !flock().floys[2].isStranger());
        click("Behavior");
        QCOMPARE(value("bounce_speed"), 0.5);
        VERIFY_CONTAINS(m_driver->window().activeWorkspace().view().status(), "Calm");
        click("Default");
        QVERIFY(m_driver->document().parameters() == builtInPreset("floys").parameters);
        QTRY_VERIFY(!flock().floys[0].isStranger());
        click("Stop");
        m_driver->record();
        QVERIFY(!m_driver->session().transport().isRunning() &&
                m_driver->find<WorldView>().stage().scene.marks.empty());
        click("Start");
        QTRY_COMPARE(m_driver->find<WorldView>().stage().scene.marks.size(), 15U);
    }

    void soundIsSynthesisedOrExplained() {
        const QByteArray samples = floys::toneSamples(44'100);
        const std::span wave(reinterpret_cast<const std::int16_t*>(samples.data()),
                             static_cast<std::size_t>(samples.size()) / 2);
        QVERIFY(wave.front() == 0 && std::abs(wave.back()) < 50 && *std::max_element(wave.begin(), wave.end()) > 8000);
        click("Sound");
        const QString obstacle = floys::Tone::obstacle();
        QCOMPARE(m_driver->find<floys::AppletButtons>().wantsSound(), obstacle.isEmpty());
        if (!obstacle.isEmpty()) {
            VERIFY_CONTAINS(m_driver->takeMessage(), obstacle);
        }
    }

    void aClickSelectsAndCanFollow() {
        auto& world = m_driver->find<WorldView>();
        QTest::mouseClick(&world, Qt::LeftButton, {}, world.stage().project(world.stage().scene.marks[6]).at.toPoint());
        QVERIFY(world.selected() == 6U && !world.followed());
        VERIFY_CONTAINS(m_driver->find<QLabel>("state").text(), "Local, energy 200");
        click("Follow");
        QVERIFY(world.followed() == 6U);
    }

    void genesAreEditedWithUndoAndCharted() {
        m_driver->load(builtInPreset("floys-evolving"));
        QTRY_VERIFY(m_driver->find<QWidget>("gene_max_speed").isVisible());
        const int before = flock().heredity[0].genes[floys::MaxSpeed];
        m_driver->fillIn(m_driver->find<QWidget>("gene_max_speed"), before == 20 ? "1.1" : "10.9");
        QTRY_COMPARE(flock().heredity[0].genes[floys::MaxSpeed], before == 20 ? 0 : 20);
        m_driver->press(Qt::Key_Z, Qt::ControlModifier);
        QTRY_COMPARE(flock().heredity[0].genes[floys::MaxSpeed], before);
        click("Scramble");
        click("Breed");
        m_driver->session().transport().step(1050);
        QTRY_COMPARE(m_driver->find<ChartView>("genes").chart().series.value(3).points.size(), 2);
        QCOMPARE(m_driver->window().size(), QSize(1280, 720));
    }
};

LIFEBENCH_SUITE(FloysWindowTest)

} // namespace lifebench::testing

#include "floys_window_test.moc"
