#include "core/support/files.h"
#include "core/text/text_decoding.h"
#include "tests/ui/driver.h"
#include "ui/matrix/matrix_view.h"
#include "ui/models/particles/matrix/force_plot.h"

#include <QAbstractItemModelTester>
#include <QClipboard>
#include <QDir>
#include <QLabel>
#include <QScrollBar>
#include <QTabBar>

namespace lifebench::testing {

class MatrixTest : public QObject {
    Q_OBJECT

    MatrixView& grid() { return m_driver->find<MatrixView>(); }
    QPoint at(int row, int column) { return grid().visualRect(grid().model()->index(row, column)).center(); }
    QString text(const QString& key = "rules") { return valueToText(m_driver->document().parameters().value(key)); }
    int undoSteps() { return m_driver->document().undoStack().count(); }

    void clickCell(int row, int column, Qt::KeyboardModifiers modifiers = {}) {
        QTest::mouseClick(grid().viewport(), Qt::LeftButton, modifiers, at(row, column));
    }

    void enter(const QString& number) {
        m_driver->type(number);
        m_driver->press(Qt::Key_Return);
    }

    void paste(const QString& clipboard) {
        QApplication::clipboard()->setText(clipboard);
        m_driver->press(Qt::Key_V, Qt::ControlModifier);
    }

    std::unique_ptr<Driver> m_driver;

private Q_SLOTS:
    void init() {
        m_driver = std::make_unique<Driver>();
        m_driver->load(particlePreset({"rules=[[0.1,0.8],[-0.4,0]]", "count=50"}));
        new QAbstractItemModelTester(grid().model(), &grid());
    }

    void cleanup() {
        m_driver.reset();
        QLocale::setDefault(QLocale("en_US"));
    }

    void cellsSpeakInWordsAndShowTheirNumber() {
        const QAbstractItemModel& model = *grid().model();
        VERIFY_CONTAINS(model.index(0, 1).data(Qt::ToolTipRole).toString(), "Red chases Blue: +0.80");
        VERIFY_CONTAINS(model.index(1, 0).data(Qt::ToolTipRole).toString(), "Blue flees Red: −0.40");
        QCOMPARE(model.index(0, 1).data().toString(), "+0.80");
        const QImage picture = grid().viewport()->grab().toImage();
        const QColor attracts = picture.pixelColor(at(0, 1) + QPoint(0, 20));
        const QColor repels = picture.pixelColor(at(1, 0) + QPoint(0, 20));
        QVERIFY(attracts.blue() > attracts.red() && repels.red() > repels.blue());
        m_driver->document().changeView({}, {"species_names", QStringList{"<i>x"}});
        VERIFY_CONTAINS(model.index(0, 1).data(Qt::ToolTipRole).toString(), "&lt;i&gt;x chases");
    }

    void typingAndArrows() {
        clickCell(0, 0);
        enter(".5");
        m_driver->press(Qt::Key_Down);
        m_driver->press(Qt::Key_Right);
        enter("-0,250");
        QCOMPARE(text(), "[[0.5,0.8],[-0.4,-0.25]]");
        QCOMPARE(undoSteps(), 2);
        QCOMPARE(m_driver->record().step, 0);
        QCOMPARE(m_driver->find<particles::ForcePlot>().pair().moved, 1U);
        m_driver->press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(text(), "[[0.5,0.8],[-0.4,0]]");
    }

    void aBadNumberIsPointedOut() {
        clickCell(0, 0);
        enter("11");
        VERIFY_CONTAINS(m_driver->find<QLabel>("caption").text(), "from -10 to 10");
        QCOMPARE(undoSteps(), 0);
    }

    void eachDragIsOneUndoStep() {
        drag(*grid().viewport(), at(1, 1), {0, -40});
        QCOMPARE(text(), "[[0.1,0.8],[-0.4,0.4]]");
        drag(*grid().viewport(), at(1, 1), {0, 200});
        QCOMPARE(text(), "[[0.1,0.8],[-0.4,-1]]");
        QCOMPARE(undoSteps(), 2);
    }

    void theWheelNudges() {
        turnWheel(*grid().viewport(), at(0, 0), 1);
        turnWheel(*grid().viewport(), at(0, 0), 2);
        turnWheel(*grid().viewport(), at(1, 0), -1);
        QCOMPARE(text(), "[[0.25,0.8],[-0.45,0]]");
        QCOMPARE(undoSteps(), 2);
    }

    void severalCellsChangeAtOnce() {
        clickCell(0, 0);
        clickCell(1, 1, Qt::ControlModifier);
        enter("0.3");
        drag(*grid().viewport(), at(0, 0), {0, -20});
        QCOMPARE(text(), "[[0.5,0.8],[-0.4,0.5]]");
        m_driver->press(Qt::Key_Delete);
        QCOMPARE(text(), "[[0,0.8],[-0.4,0]]");
        QCOMPARE(undoSteps(), 3);
    }

    void tools() {
        Driver::click("Transpose");
        QCOMPARE(text(), "[[0.1,-0.4],[0.8,0]]");
        Driver::click("Negate");
        QCOMPARE(text(), "[[-0.1,0.4],[-0.8,0]]");
        Driver::click("Symmetric");
        QCOMPARE(text(), "[[-0.1,-0.2],[-0.2,0]]");
        Driver::click("Zero");
        QCOMPARE(text(), "[[0,0],[0,0]]");
        Driver::click("Randomize");
        QVERIFY(text() != u"[[0,0],[0,0]]");
        QCOMPARE(undoSteps(), 5);
        QCOMPARE(m_driver->record().events.size(), 5U);
    }

    void copyAndPasteWithASpreadsheet() {
        clickCell(0, 0);
        clickCell(0, 1, Qt::ShiftModifier);
        m_driver->press(Qt::Key_C, Qt::ControlModifier);
        QCOMPARE(QApplication::clipboard()->text(), "0.1\t0.8\n");
        clickCell(1, 0);
        m_driver->press(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(text(), "[[0.1,0.8],[0.1,0.8]]");
        m_driver->press(Qt::Key_A, Qt::ControlModifier);
        paste("0,5\r\n");
        QCOMPARE(text(), "[[0.5,0.5],[0.5,0.5]]");

        QLocale::setDefault(QLocale("de_DE"));
        clickCell(0, 1);
        paste("0,1\r\n0,2\r\n");
        QCOMPARE(text(), "[[0.5,0.1],[0.5,0.2]]");
        m_driver->press(Qt::Key_C, Qt::ControlModifier);
        QCOMPARE(QApplication::clipboard()->text(), "0,1\n");
    }

    void wholeTablesPasteOrAreRefused() {
        clickCell(0, 0);
        for (const QFileInfo& file : QDir(sourcePath("tests/data/matrices")).entryInfoList(QDir::Files)) {
            paste(decodeText(readFile(file.filePath())));
            if (file.fileName().startsWith("bad")) {
                VERIFY_CONTAINS(m_driver->takeMessage(), file.fileName().contains("square") ? "2 x 3" : "Row 2");
            } else {
                QCOMPARE(text(), "[[0.8,-0.25,0],[1,0.5,-0.6],[-1,0.125,0.3]]");
                m_driver->press(Qt::Key_Z, Qt::ControlModifier);
            }
            QCOMPARE(text(), "[[0.1,0.8],[-0.4,0]]");
        }
    }

    void theSameGridEditsRadii() {
        auto& tabs = m_driver->find<QTabBar>("tables");
        QTest::mouseClick(&tabs, Qt::LeftButton, {}, tabs.tabRect(1).center());
        clickCell(1, 0);
        enter("125");
        QCOMPARE(text("radii"), "[[80,80],[125,80]]");
        QVERIFY(!m_driver->find<QWidget>("radius").isVisible());
        Driver::click("Reset");
        QCOMPARE(text("radii"), "null");
    }

    void thirtyTwoSpeciesKeepTheirCellsAndStayUsable() {
        m_driver->fillIn(m_driver->find<QWidget>("species"), "32");
        QCOMPARE(m_driver->document().parameters().table("rules").at(0, 1), 0.8);
        QTRY_VERIFY(grid().model()->rowCount() == 32 && grid().viewport()->rect().contains(at(31, 31)));
        QVERIFY(grid().viewport()->rect().contains(at(0, 0)));
        grid().setLargeCells(true);
        QTRY_VERIFY(grid().verticalScrollBar()->isVisible() && grid().horizontalScrollBar()->isVisible());
        QVERIFY(grid().columnWidth(31) > grid().fontMetrics().horizontalAdvance("−.88"));
        turnWheel(*grid().viewport(), at(1, 1), -1);
        QVERIFY(grid().verticalScrollBar()->value() > 0);
        QCOMPARE(undoSteps(), 1);
        grid().setFocus();
        m_driver->press(Qt::Key_End, Qt::ControlModifier);
        enter("0.77");
        QVERIFY(grid().viewport()->rect().contains(at(31, 31)));
        QCOMPARE(m_driver->record().current().parameters.table("rules").at(31, 31), 0.77);
        QCOMPARE(m_driver->window().size(), QSize(1280, 720));
    }
};

LIFEBENCH_SUITE(MatrixTest)

} // namespace lifebench::testing

#include "matrix_test.moc"
