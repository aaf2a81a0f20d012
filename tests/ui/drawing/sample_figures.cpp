#include "tests/ui/drawing/sample_figures.h"

#include <QMap>

#include <cmath>

namespace lifebench::testing {
namespace {

/// From 0 to 1, with no order that the eye would notice.
double scattered(double index) {
    return std::fmod(0.618034 * index * index + 0.37 * index, 1.0);
}

double sampleError(int panel, qsizetype arm) {
    return std::pow(10.0, panel - 0.45 * static_cast<double>((arm * (panel + 2) + panel) % 9));
}

void addSampleCurve(Chart& chart, int panel, const QString& name, qsizetype arm) {
    Series series{name, seriesColor(static_cast<std::size_t>(arm)), {}};
    for (int step = 1; step <= 50; ++step) {
        const double y = sampleError(panel, arm) + 200 * std::exp(-step / (3 + scattered(static_cast<double>(arm))));
        series.points << QPointF(200 * step, y);
        series.band << Spread{200.0 * step, {0.7 * y, 1.4 * y}};
    }
    chart.series << series;
    chart.yScale = Scale::Log;
    chart.caption = "Lines are medians over 12 runs, and bands span the quartiles.";
}

void addSampleBox(Chart& chart, int panel, const QString& name, qsizetype arm) {
    const double middle = sampleError(panel, arm);
    BoxSummary box{
        seriesColor(static_cast<std::size_t>(arm)), {0.2 * middle, 4 * middle}, {middle / 2, 2 * middle}, middle, {}};
    for (int run = 0; run < 12; ++run) {
        const double value = panel == 0 && arm == 3 && run < 3 ? 0 : middle * 0.2 * std::pow(20, run / 11.0);
        box.dots << Dot{{static_cast<double>(arm) + 0.4 * (scattered(run) - 0.5), value}, 100 * arm + run, name};
    }
    chart.boxes << box;
    chart.xCategories << name;
    chart.xTitle = "Selection";
    chart.yScale = Scale::Log;
    chart.caption = "Boxes span the quartiles round the median, and each dot is a run.";
}

void addSampleSteps(Chart& chart, int panel, const QString& name, qsizetype arm) {
    Series series{.name = name, .color = seriesColor(static_cast<std::size_t>(arm)), .points = {{100, 0}}};
    series.trace = Trace::Steps;
    for (int hits = 1; hits <= 12 - (arm + panel) % 8; ++hits) {
        series.points << QPointF(150.0 * static_cast<double>(1 + arm % 8) * std::pow(1.19, hits), 100 * hits / 12.0);
    }
    series.points << QPointF(10'000, series.points.back().y());
    chart.series << series;
    chart.yTitle = "Runs at the target";
    chart.unit = "%";
    chart.yRange = {0, 100};
    chart.xScale = Scale::Log;
}

void addSampleDot(Chart& chart, int panel, const QString& name, qsizetype arm) {
    const QPointF at(2 * scattered(static_cast<double>(arm)), sampleError(panel, arm));
    chart.clouds << Cloud{seriesColor(static_cast<std::size_t>(arm)), 4, {{at, arm, name, name}}, name};
    chart.xTitle = "Mean selection pressure";
    chart.xScale = Scale::Linear;
    chart.yScale = Scale::Log;
}

void addSampleRank(Chart& chart, int panel, const QString& name, qsizetype arm) {
    const double rank = 1.3 + 0.8 * static_cast<double>(arm) + 0.4 * scattered(static_cast<double>(arm + panel));
    chart.ranking.ranks << MeanRank{name, seriesColor(static_cast<std::size_t>(arm)), rank};
    chart.ranking.ties = {{1, 4.2}, {2.8, 5.8}, {4.4, 7.4}};
    chart.ranking.criticalDifference = 3.03;
    chart.xTitle = "Mean rank";
    chart.caption = "A bar joins methods that cannot be told apart.";
}

void addSampleRow(Chart& chart, int panel, const QString& name, qsizetype arm) {
    chart.xTitle = "Mutation";
    chart.xCategories = QStringList{"Gaussian, small steps", "Gaussian, large steps", "Uniform reset", "Self-adaptive"};
    chart.yCategoryTitle = "Selection";
    chart.yCategories << name;
    for (int column = 0; column < 4; ++column) {
        chart.patches << Patch{
            {column, static_cast<int>(arm)}, 90 * scattered(static_cast<double>(4 * arm + column + panel)), name};
    }
}

} // namespace

QStringList armNames(const QString& language) {
    static const QMap<QString, QString> names{
        {"en", "Top half (truncation)|Tournament of 7|Roulette with sigma scaling|Stochastic universal sampling|"
               "Linear ranking|Deterministic crowding|Epsilon lexicase|Random search"},
        {"keys", "top_half|tournament|roulette_sigma_scaled|stochastic_universal_sampling|linear_rank|"
                 "deterministic_crowding|epsilon_lexicase|random_search"},
        {"ja", "上位半分（切り捨て選択）|トーナメント選択|シグマスケーリング付きルーレット選択|確率的普遍抽出|"
               "線形ランキング|決定的クラウディング|イプシロン・レキシケース|ランダム探索"},
        {"zh", "前一半（截断选择）|锦标赛选择|带西格玛缩放的轮盘赌选择|随机遍历抽样|线性排序|确定性拥挤|"
               "字典序案例选择|随机搜索"}};
    return names[language].split(u'|');
}

Figure studyFigure(const QString& kind, const QStringList& arms) {
    static const QMap<QString, decltype(&addSampleCurve)> adders{
        {"curves", addSampleCurve}, {"boxes", addSampleBox},  {"targets", addSampleSteps},
        {"pressure", addSampleDot}, {"ranks", addSampleRank}, {"heat", addSampleRow}};
    Figure figure{.title = "Eight ways to select, on three problems", .charts = {}, .arrangement = Arrangement::Panels};
    for (int panel = 0; const QString problem : {"Sphere", "Rastrigin, 10 dimensions", "Rosenbrock"}) {
        Chart chart{.key = problem, .title = problem, .unit = "m", .xTitle = "Evaluations", .series = {}};
        chart.yTitle = "Best error";
        chart.xScale = Scale::Whole;
        for (qsizetype arm = 0; arm < arms.size(); ++arm) {
            adders[kind](chart, panel, arms[arm], arm);
        }
        figure.charts << chart;
        ++panel;
    }
    return figure;
}

Figure selectionFigure(int population) {
    Series survivors{.name = "Survivors", .color = seriesColor(0), .points = {}, .trace = Trace::Dots};
    Series others{.name = "Others", .color = seriesColor(6), .points = {}, .trace = Trace::Dots};
    Series actual{.name = "Children", .color = seriesColor(5), .points = {}, .trace = Trace::Bars};
    Series expected{.name = "Expected", .color = seriesColor(1), .points = {}};
    for (int rank = 1; rank <= population; ++rank) {
        const double share = 1 - static_cast<double>(rank) / population;
        (scattered(rank) < share ? survivors : others).points << QPointF(rank, 40 * share * share - 3);
        expected.points << QPointF(rank, 3 * share * share);
        actual.points << QPointF(rank, std::round(6 * share * share * scattered(rank + 5)));
    }
    Chart upper{.key = "fitness", .title = {}, .unit = "m", .xTitle = "Rank", .series = {survivors, others}};
    Chart lower{.key = "children", .title = {}, .unit = {}, .xTitle = "Rank", .series = {actual, expected}};
    upper.yTitle = "Fitness";
    lower.yTitle = "Children";
    upper.xScale = lower.xScale = lower.yScale = Scale::Whole;
    return {.title = {}, .charts = {upper, lower}, .arrangement = Arrangement::Stacked};
}

} // namespace lifebench::testing
