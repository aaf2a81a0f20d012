#include "core/formats/lab/experiment_folder.h"
#include "core/support/files.h"
#include "tests/ui/lab/compare_driver.h"
#include "ui/charts/export_dialog.h"
#include "ui/compare/results_panel.h"
#include "ui/compare/verdict_view.h"
#include "ui/widgets/table_view.h"
#include "ui/window/setup/translations.h"

#include <QComboBox>
#include <QHeaderView>
#include <QPointer>
#include <QScrollBar>

namespace lifebench::testing {

/// A researcher compares eight methods on three problems, and leaves with a figure and a table. The steps build on
/// each other.
class CompareStoryTest : public QObject {
    Q_OBJECT

    ChartView& shown(const QString& title, const QString& key) {
        m_user->showPage(title);
        return m_user->part<ChartView>(key);
    }

    /// Without an analysis: the count at which each finished run of an arm found the optimum.
    std::vector<double> solvedAt(std::size_t arm) {
        const StoredExperiment stored = readExperimentFolder(m_user->compare().folder());
        std::vector<double> times;
        for (std::size_t run = arm; run < stored.results.size(); run += stored.experiment.armCount()) {
            times.push_back(stored.results[run]->finalValue(u"solved_at"));
        }
        return times;
    }

    std::unique_ptr<CompareDriver> m_user;
    const QStringList m_problems{"OneMax", "Leading ones", "Trap"};

private Q_SLOTS:
    void initTestCase() { m_user = std::make_unique<CompareDriver>(particlePreset({"count=20"})); }
    void cleanupTestCase() { m_user.reset(); }

    void theFormSaysWhatTheDesignNeedsAndTakes() {
        m_user->chooseStudy("Eight methods on three problems");
        VERIFY_CONTAINS(m_user->status(), "Arms: 24.");
        // Of 84 tests the best can reach 84 x 2 / 2^n, which is first below 0.05 at 12 pairs.
        VERIFY_CONTAINS(m_user->status(), "at least 12 repeats");
        QTRY_VERIFY_WITH_TIMEOUT(m_user->status().contains("It should take"), 30'000);
        m_user->fillIn(m_user->part<QWidget>("repeats"), "12");
    }

    void theVerdictAndEveryFigureTellWhichWinsWhereAndWhy() {
        m_user->runToTheEnd("Start");
        for (const QString& word : m_problems + QStringList{"Overall", "Lexicase is fastest"}) {
            VERIFY_CONTAINS(m_user->verdict(), word);
        }
        for (const auto& [title, key] : {std::pair("Progress", "curve"),
                                         {"Final values", "box"},
                                         {"Ranks", "ranks"},
                                         {"Target", "targets"},
                                         {"Pressure", "pressure"}}) {
            const ChartView& view = shown(title, key);
            for (qsizetype panel = 0; panel < m_problems.size(); ++panel) {
                QCOMPARE(view.figure().charts.at(panel).title, m_problems[panel]);
            }
            QVERIFY2(view.verticalScrollBar()->maximum() == 0, title);
        }
        QCOMPARE(shown("Ranks", "ranks").figure().charts.at(3).ranking.ranks.back().name, "Random search");
        QCOMPARE(m_user->compare().size(), QSize(1276, 690));
    }

    void moreRepeatsRunOnlyWhatIsMissing() {
        const lab::Results before = m_user->findings().study.results;
        const QString folder = m_user->compare().folder();
        m_user->fillIn(m_user->part<QWidget>("repeats"), "15");
        VERIFY_CONTAINS(m_user->status(), "Runs kept: 288. Runs to make: 72.");
        m_user->runToTheEnd("Extend");
        // They are the very objects, so they were not made again.
        QVERIFY(std::equal(before.begin(), before.end(), m_user->findings().study.results.begin()));
        QCOMPARE(m_user->compare().folder(), folder);
        QCOMPARE(readFile(folder + "/runs.csv").count('\n'), 361);
        QCOMPARE(m_user->analysis().verdict.looks, 2U);
        QCOMPARE(readExperimentFolder(folder).looks, (lab::Looks{288, 360}));
    }

    void timeToTargetNeedsNoNewRun() {
        const lab::Results before = m_user->findings().study.results;
        CompareDriver::choose(m_user->part<QComboBox>("outcome"), "Time to target");
        QTRY_VERIFY(m_user->findings().question.timeToTarget);
        QVERIFY(m_user->findings().study.results == before);
        std::vector<double> dots;
        for (const Dot& dot : shown("Times", "box").chart().boxes[1].dots) {
            dots.push_back(dot.at.y());
        }
        QCOMPARE(dots, solvedAt(1));
    }

    void allOfTheVerdictIsInViewInEveryLanguage() {
        m_user->showPage("Verdict");
        for (const lab::PanelVerdict& panel : m_user->analysis().verdict.panels) {
            VERIFY_CONTAINS(m_user->verdict(), panel.name.words + u'\n' + panel.headline);
        }
        for (const char* language : {"zh_CN", "ja", "en"}) {
            applyLanguage(language);
            m_user->window().retranslate();
            QTRY_VERIFY(m_user->part<lab::ResultsPanel>().analysis() &&
                        m_user->findings().layout.groups[0].words == lab::groupName(m_user->planned(), 0));
            QCoreApplication::processEvents();
            const auto& view = m_user->part<lab::VerdictView>();
            QVERIFY2(view.isVisible() && view.verticalScrollBar()->maximum() == 0, language);
            QCOMPARE(m_user->compare().size(), QSize(1276, 690));
            for (const lab::VerdictDrawing::Fill& fill : view.drawing().fills) {
                QCOMPARE_GT(fill.box.height() * view.drawing().scale, 0.999);
            }
            const QList<charts::Text>& texts = view.drawing().sketch.texts;
            QCOMPARE_GT(texts.size(), 4 * 8 * 3);
            for (qsizetype index = 0; index < texts.size(); ++index) {
                const QRectF box = texts[index].box.adjusted(0.01, 0.01, -0.01, -0.01);
                QVERIFY(box.left() >= 0 && box.right() * view.drawing().scale <= view.width());
                QVERIFY2(std::ranges::none_of(texts.first(index),
                                              [&](const auto& other) { return other.box.intersects(box); }),
                         qPrintable(texts[index].lines.join(u' ')));
            }
        }
    }

    void theFigureIsExportedAsShown() {
        m_user->toggle("groups", "Random search");
        shown("Target", "targets");
        const auto exportAs = [&](const QString& name) {
            m_user->push("Export Chart…");
            const QPointer dialog = &m_user->part<ExportDialog>();
            for (QWidget* field : dialog->findChildren<QWidget*>()) {
                if (field->accessibleName() == u"Width (mm)") {
                    m_user->fillIn(*field, "170");
                } else if (field->accessibleName() == u"Show the caption") {
                    QTest::keyClick(field, Qt::Key_Space);
                }
            }
            m_user->answerFileDialog(m_user->path(name));
            Driver::click("Save…", dialog);
            QTRY_VERIFY(dialog.isNull());
        };
        exportAs("figure.pdf");
        const QByteArray pdf = readFile(m_user->path("figure.pdf"));
        QVERIFY(pdf.contains("/MediaBox [0 0 482") && !pdf.contains("/Subtype /Image"));
        exportAs("figure.svg");
        const QString svg = readFile(m_user->path("figure.svg"));
        for (const QString& word : m_problems + QStringList{"Top half", "Lexicase", "Evaluations"}) {
            VERIFY_CONTAINS(svg, word);
        }
        QVERIFY(!svg.contains("Random search") && !svg.contains(u'…') && !svg.contains("The share of"));
    }

    void theTableHasRoomSortsAndIsExportedAsShown() {
        m_user->showPage("Tables");
        auto& table = m_user->part<TableView>();
        QCOMPARE_GE(table.viewport()->height() / table.rowHeight(0), 10);
        QCOMPARE(table.horizontalScrollBar()->maximum(), 0);
        const auto median = static_cast<int>(table.table().header.indexOf("Median"));
        QTest::mouseClick(table.horizontalHeader()->viewport(), Qt::LeftButton, {},
                          {table.columnViewportPosition(median) + 15, 5});
        std::vector<double> medians;
        for (const std::vector<ShownCell>& row : table.table().rows) {
            medians.push_back(row[static_cast<std::size_t>(median)].number);
        }
        QVERIFY(medians.size() == 24 && std::is_sorted(medians.begin(), medians.end()));
        QCOMPARE_LT(medians.front(), medians[4]);

        m_user->answerFileDialog(m_user->path("table.tex"));
        m_user->push("Export Table…");
        const QString latex = readFile(m_user->path("table.tex"));
        for (const char* word : {"\\begin{tabular}", "Time to the optimum", "Leading ones", "ERT"}) {
            VERIFY_CONTAINS(latex, word);
        }
    }
};

LIFEBENCH_SUITE(CompareStoryTest)

} // namespace lifebench::testing

#include "compare_story_test.moc"
