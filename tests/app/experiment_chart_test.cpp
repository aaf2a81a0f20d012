#include "core/support/files.h"
#include "tests/app/programs.h"

#include <QRegularExpression>

namespace lifebench::testing {

/// The figures and the report of an experiment, from the command line.
class ExperimentChartTest : public QObject {
    Q_OBJECT

    QString written(const QString& command, const QString& file) {
        const Outcome outcome = m_box.run(command);
        return outcome.status == 0 ? QString::fromUtf8(readFile(m_box.path(file))) : outcome.errors;
    }

    QString chart(const QString& flags, const QString& file = "chart.svg") {
        return written("lifebench --export-chart study " + file + u' ' + flags, file);
    }

    QString report(const QString& flags) {
        return written("lifebench --export-report study report.html " + flags, "report.html");
    }

    Sandbox m_box;

private Q_SLOTS:
    void initTestCase() {
        QCOMPARE(
            m_box
                .cli(
                    "experiment problems --set length=10 --set population=10 --vary selection=top_half,rank,random_search "
                    "--vary problem=onemax,leading_ones --repeats 8 --evaluations 200 --out study")
                .status,
            0);
    }

    void eachChartHasItsPanelsNamesAndAxes() {
        for (const auto& [flags, axis] : {std::pair("--chart ranks", "Mean rank"),
                                          {"--chart targets", "found the optimum"},
                                          {"--chart pressure", "pressure"},
                                          {"--chart box --target 8 --time-to-target", "Time to target"}}) {
            // A name may be wrapped.
            const QString svg = chart(flags).replace(QRegularExpression("<[^>]*>"), " ").simplified();
            for (const char* words : {"Top half", "Random search", "OneMax", "Leading ones", axis}) {
                VERIFY_CONTAINS(svg, words);
            }
        }
    }

    void theNumbersOfAChartAreThoseOfAnalyze() {
        const QString question = "--target 9 --time-to-target";
        m_box.cli("analyze study --out answer " + question);
        QCOMPARE(chart("--chart ranks " + question, "chart.csv").toUtf8(), readFile(m_box.path("answer/ranks.csv")));
        // Every run scores at least 0, so all six arms end with a share of 1, and none does for more than the optimum.
        QCOMPARE(chart("--chart targets --target 0", "chart.csv").count(",200,1\n"), 6);
        QCOMPARE(chart("--chart targets --target 11", "chart.csv").count(",200,0\n"), 6);
    }

    void theReportFollowsTheQuestion() {
        const QString usual = report({});
        VERIFY_CONTAINS(usual, "<td>Top half</td><td>Rank</td>");
        const QString asked = report("--metric diversity --control random_search --title Mine");
        VERIFY_CONTAINS(asked, "compared on &quot;Diversity&quot;");
        VERIFY_CONTAINS(asked, "<h1>Mine</h1>");
        QVERIFY(!asked.contains("<td>Top half</td><td>Rank</td>"));
    }

    void theCaptionCanBeLeftOut() {
        VERIFY_CONTAINS(chart({}), "Lines are medians");
        const QString bare = chart("--no-caption");
        QVERIFY(bare.contains("OneMax") && !bare.contains("Lines are medians"));
    }

    void theFolderOfStatsHasChartsAndAReport() {
        QCOMPARE(
            m_box
                .cli(
                    "stats study/runs.csv --group selection --value best_fitness --pair repeat --by problem --out theirs")
                .status,
            0);
        VERIFY_CONTAINS(written("lifebench --export-chart theirs x.svg --chart ranks", "x.svg"), "Critical difference");
        VERIFY_CONTAINS(written("lifebench --export-report theirs x.html", "x.html"), "<h3>leading_ones</h3>");
        VERIFY_CONTAINS(written("lifebench --export-chart theirs y.svg --chart curve", "y.svg"), "box, ranks");
    }

    void whatCannotBeShownIsRefusedWithTheReason() {
        VERIFY_CONTAINS(report("--metric diversty"), "\"diversity\"");
        VERIFY_CONTAINS(report("--size 170x80"), "--size does not apply");
        VERIFY_CONTAINS(chart("--control best"), "random_search");
        VERIFY_CONTAINS(chart("--metric diversity --metric mean_fitness"), "one --metric");
        m_box.cli("experiment particles --set count=5 --vary noise=0,1 --repeats 1 --steps 2 --out plain");
        VERIFY_CONTAINS(m_box.run("lifebench --export-chart plain x.svg --chart targets").refusal(),
                        "needs a --target");
        VERIFY_CONTAINS(m_box.run("lifebench --export-chart plain x.svg --chart pressure").refusal(), "diagnostics");
    }
};

LIFEBENCH_SUITE(ExperimentChartTest)

} // namespace lifebench::testing

#include "experiment_chart_test.moc"
