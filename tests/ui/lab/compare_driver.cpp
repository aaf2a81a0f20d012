#include "tests/ui/lab/compare_driver.h"

#include "core/lab/experiment/reuse.h"
#include "core/lab/verdict/stock.h"
#include "ui/compare/results_panel.h"
#include "ui/compare/verdict_view.h"

#include <QApplication>
#include <QComboBox>
#include <QLabel>
#include <QListWidget>
#include <QMenu>
#include <QPushButton>
#include <QTabBar>
#include <QToolButton>

namespace lifebench::testing {

CompareDriver::CompareDriver(const Preset& world) {
    arriveFrom(world);
    m_compare->resize(1276, 690); // What a window manager leaves of 1280 x 720.
    QTRY_VERIFY(part<lab::ResultsPanel>().analysis());
}

void CompareDriver::arriveFrom(const Preset& world) {
    load(world);
    window().activateWindow();
    QTRY_COMPARE(QApplication::activeWindow(), &window()); // To Qt Test, it is also active while Compare is.
    press(Qt::Key_L, Qt::ControlModifier);
    m_compare = window().findChild<lab::CompareWindow*>();
    QVERIFY(QTest::qWaitForWindowActive(m_compare));
}

const lab::Analysis& CompareDriver::analysis() {
    return *part<lab::ResultsPanel>().analysis();
}

QString CompareDriver::verdict() {
    QStringList said;
    for (const charts::Text& text : part<lab::VerdictView>().drawing().sketch.texts) {
        said << text.lines.join(u' ');
    }
    return said.join(u'\n');
}

QString CompareDriver::status() {
    return part<QLabel>("status").text();
}

bool CompareDriver::offers(const QString& button) const {
    const auto buttons = m_compare->findChildren<QAbstractButton*>();
    return std::any_of(buttons.begin(), buttons.end(), [&](const QAbstractButton* each) {
        return each->text() == button && each->isEnabled() && each->isVisible();
    });
}

void CompareDriver::choose(QComboBox& box, const QString& text) {
    const int wanted = box.findText(text);
    QVERIFY2(wanted >= 0, qPrintable(text));
    box.showPopup();
    box.view()->setCurrentIndex(box.model()->index(wanted, 0));
    QTest::keyClick(box.view(), Qt::Key_Return);
    QCoreApplication::processEvents();
}

void CompareDriver::chooseStudy(const QString& name) {
    const QList<QAction*> entries = part<QToolButton>("studies").menu()->actions();
    const auto named = std::find_if(entries.begin(), entries.end(), [&](auto* each) { return each->text() == name; });
    QVERIFY2(named != entries.end(), qPrintable(name));
    (*named)->trigger();
    QTRY_COMPARE(findings().study.name(), name);
}

void CompareDriver::setSize(const QString& repeats, const QString& budget) {
    fillIn(part<QWidget>("repeats"), repeats);
    fillIn(part<QWidget>("budget"), budget);
}

void CompareDriver::showPage(const QString& title) {
    auto& tabs = part<QTabBar>("pages");
    for (int index = 0; index < tabs.count(); ++index) {
        if (tabs.tabText(index) == title) {
            QTest::mouseClick(&tabs, Qt::LeftButton, {}, tabs.tabRect(index).center());
        }
    }
    QCOMPARE(tabs.tabText(tabs.currentIndex()), title);
    QCoreApplication::processEvents();
}

void CompareDriver::toggle(const QString& menu, const QString& entry) {
    auto* list = part<QToolButton>(menu).findChild<QListWidget*>();
    const QList<QListWidgetItem*> named = list->findItems(entry, Qt::MatchExactly);
    QCOMPARE(named.size(), 1);
    list->setCurrentItem(named.front());
    QTest::keyClick(list, Qt::Key_Space);
}

void CompareDriver::runToTheEnd(const QString& button) {
    const lab::Experiment wanted = planned();
    push(button);
    QTRY_VERIFY_WITH_TIMEOUT(!offers("Cancel") && findings().isComplete() &&
                                 findings().study.experiment->design().runCount() == wanted.runCount() &&
                                 lab::tallyOf(findings().study).toGo == 0 &&
                                 lab::extends(findings().study.experiment->design(), wanted),
                             240'000);
}

} // namespace lifebench::testing
