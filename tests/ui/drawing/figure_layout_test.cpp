#include "tests/support/testing.h"
#include "tests/ui/drawing/sample_figures.h"
#include "ui/charts/page.h"
#include <QPainter>

#include <QXmlStreamReader>

#include <cmath>

namespace lifebench::testing {

class FigureLayoutTest : public QObject {
    Q_OBJECT

    static constexpr double infinite = std::numeric_limits<double>::infinity();

    static QString squeezed(QString text) { return text.remove(u' '); }

    /// The first text that leaves the page or covers another; empty if there is none.
    static QString collisionIn(const Page& page) {
        const QList<charts::Text> texts = page.drawing().whole().texts;
        const QRectF sheet({}, page.units() / page.drawing().scale);
        for (qsizetype index = 0; index < texts.size(); ++index) {
            if (!sheet.contains(texts[index].box)) {
                return texts[index].lines.join(u' ') + " leaves the page";
            }
            for (const charts::Text& other : texts.first(index)) {
                if (other.box.adjusted(0.01, 0.01, -0.01, -0.01).intersects(texts[index].box)) {
                    return texts[index].lines.join(u' ') + " covers " + other.lines.join(u' ');
                }
            }
        }
        return {};
    }

    /// What an SVG file says, without spaces, since lines break at them.
    static QString wordsIn(const Figure& figure, const PageSetup& setup = {}) {
        QString words;
        for (QXmlStreamReader xml(figureFile(figure, setup, "svg")); !xml.atEnd();) {
            if (xml.readNext() == QXmlStreamReader::Invalid) {
                return xml.errorString();
            }
            words += xml.text().trimmed();
        }
        return squeezed(words);
    }

    static Chart lineChart(const QList<QPointF>& points, Scale yScale = Scale::Linear) {
        return {.key = {}, .title = {}, .unit = {}, .xTitle = {}, .series = {{{}, Qt::red, points}}, .yScale = yScale};
    }

    static QString ticksOf(const QList<double>& values, Scale scale) {
        QList<QPointF> points;
        for (const double value : values) {
            points << QPointF(static_cast<double>(points.size()), value);
        }
        const Page page({{}, {lineChart(points, scale)}}, {});
        QStringList texts;
        for (const charts::Tick& tick : page.drawing().plots[0].y.ticks) {
            texts << tick.text;
        }
        return texts.join(u' ');
    }

    /// The colour that is printed at a point of the data.
    static QColor colorAt(const Page& page, QPointF point) {
        return page.image(4 * unitsPerInch)
            .pixelColor((4 * page.drawing().scale * page.drawing().plots[0].placeOf(point)).toPoint());
    }

private Q_SLOTS:
    void noLabelIsCutOrCovered_data() {
        QTest::addColumn<QString>("kind");
        QTest::addColumn<QString>("language");
        QTest::addColumn<QSizeF>("size");
        for (const char* kind : {"curves", "boxes", "targets", "pressure", "ranks", "heat"}) {
            QTest::addRow("%s, 170 mm", kind) << kind << "en" << QSizeF(170, 0);
            QTest::addRow("%s, one column", kind) << kind << "ja" << QSizeF(85, 0);
            QTest::addRow("%s, flat", kind) << kind << "keys" << QSizeF(170, 60);
            QTest::addRow("%s, square", kind) << kind << "zh" << QSizeF(120, 120);
        }
    }

    void noLabelIsCutOrCovered() {
        QFETCH(QString, kind);
        QFETCH(QString, language);
        QFETCH(QSizeF, size);
        const Figure figure = studyFigure(kind, armNames(language));
        const Page page(figure, {size});
        QCOMPARE(collisionIn(page), "");
        QVERIFY(size.height() > 0 || page.fontPoints() == 9);
        const QString words = wordsIn(figure, {page.millimetres()});
        const Chart& middle = figure.charts[1];
        for (const QString& name :
             armNames(language) + QStringList{figure.title, middle.title, middle.xTitle, middle.caption}) {
            VERIFY_CONTAINS(words, squeezed(name));
        }
        QVERIFY(kind == "ranks" || words.contains(squeezed(middle.yTitle + '(' + middle.unit + ')')));
    }

    void aPageGrowsForManyArmsAndASmallOneIsRefused() {
        QStringList names;
        for (int arm = 0; arm < 70; ++arm) {
            names << QStringLiteral("Tournament of %1.").arg(arm);
        }
        const Figure figure{{}, {studyFigure("boxes", names).charts[0]}};
        const Page page(figure, {});
        QCOMPARE(collisionIn(page), "");
        QCOMPARE(page.fontPoints(), 9);
        QCOMPARE(wordsIn(figure).count("Tournamentof"), 70);
        VERIFY_CONTAINS(refusal([&] { Page(figure, {{60, 60}}); }), "too small");
    }

    void boxesLieSidewaysOnlyForLongNames() {
        const auto sideways = [](const QStringList& names) {
            return Page(studyFigure("boxes", names), {{170, 0}}).drawing().plots[0].sideways;
        };
        QVERIFY(!sideways({"A", "B", "C"}));
        QVERIFY(sideways(armNames("en")));
    }

    void panelsLineUpAndShareWhatTheyAreAskedTo() {
        Figure figure = studyFigure("curves", armNames("en"));
        const QList<charts::Plot> own = Page(figure, {{170, 0}}).drawing().plots;
        QCOMPARE(own[0].area.top(), own[2].area.top());
        QCOMPARE(own[0].area.size(), own[2].area.size());
        QVERIFY(own[0].y.range != own[2].y.range);
        QCOMPARE(wordsIn(figure).count("Randomsearch"), 1);
        QCOMPARE(wordsIn(figure).count("Linesaremedians"), 1);

        figure.sharesY = true;
        const QList<charts::Plot> shared = Page(figure, {{85, 0}}).drawing().plots;
        QVERIFY(shared[2].area.top() > shared[0].area.bottom());
        QVERIFY(shared[0].y.range == shared[2].y.range);

        Figure stack = selectionFigure(100);
        stack.charts[0].series.removeLast();
        stack.charts[0].series[0].points.resize(10);
        const QList<charts::Plot> stacked = Page(stack, {}).drawing().plots;
        QCOMPARE(stacked[0].placeOf({7, 0}).x(), stacked[1].placeOf({7, 0}).x());
        QCOMPARE(wordsIn(stack).count("Rank"), 1);
    }

    void hiddenNamesLeaveEveryPanel() {
        for (const char* kind : {"curves", "boxes", "pressure", "ranks", "heat"}) {
            Figure figure = studyFigure(kind, armNames("en"));
            const QByteArray color = seriesColor(1).name().toLatin1();
            QVERIFY(figureFile(figure, {}, "svg").contains(color) || !figure.charts[0].patches.isEmpty());
            figure.hidden = QStringList{"Tournament of 7"};
            QVERIFY(!wordsIn(figure).contains("Tournament") && wordsIn(figure).contains("Randomsearch"));
            QVERIFY(!figureFile(figure, {}, "svg").contains(color));
        }
        const Chart boxes = without(studyFigure("boxes", {"a", "b", "c"}).charts[0], {"b"});
        QCOMPARE(boxes.xCategories, (QStringList{"a", "c"}));
        QCOMPARE(std::round(boxes.boxes[1].dots[0].at.x()), 1);
        QCOMPARE(boxes.boxes[1].dots[0].text, "c");
        const Chart heat = without(studyFigure("heat", {"a", "b", "c"}).charts[0], {"b"});
        QCOMPARE(heat.patches.back().at, QPoint(3, 1));
    }

    void ticksAreRoundAndEven() {
        QCOMPARE(ticksOf({3.2, 8.7}, Scale::Linear), "3 4 5 6 7 8 9");
        QCOMPARE(ticksOf({-0.12, 0.25}, Scale::Linear), "−0.2 −0.1 0.0 0.1 0.2 0.3");
        QCOMPARE(ticksOf({0, 2}, Scale::Linear), "0.0 0.5 1.0 1.5 2.0");
        QCOMPARE(ticksOf({0, 2}, Scale::Whole), "0 1 2");
        QCOMPARE(ticksOf({5, 5}, Scale::Whole), "4 5 6");
        QCOMPARE(ticksOf({0, 3e9}, Scale::Linear), "0 5×10⁸ 10⁹ 1.5×10⁹ 2×10⁹ 2.5×10⁹ 3×10⁹");
        QCOMPARE(ticksOf({0.02, 700}, Scale::Log), "0.01 0.1 1 10 100 1,000");
        QCOMPARE(ticksOf({3, 40}, Scale::Log), "2 5 10 20 50");
        QCOMPARE(ticksOf({1e-9, 1}, Scale::Log), "10⁻⁸ 10⁻⁶ 10⁻⁴ 10⁻² 10⁰");
    }

    void theDataTakeTwoThirdsOfAnAxisHoweverShortItIs() {
        const charts::Lettering lettering(QFont(), Qt::black);
        const auto axisOf = [&](Range data, Scale scale, double lines) {
            charts::AxisSpec spec{{}, {scale, data}};
            spec.findTickChoices();
            return charts::axisFor(spec, lines * lettering.line(), Qt::Vertical, lettering);
        };
        QCOMPARE(axisOf({-1, 29}, Scale::Linear, 5).range, (Range{-2.5, 30}));
        for (const double lines : {4, 5, 8, 20}) {
            for (const double low : {-41.0, -1.0, 0.0, 0.9, 19.0, 101.0}) {
                for (int power = 0; power < 46; ++power) {
                    const double span = 0.3 * std::pow(1.17, power);
                    const Scale scale = low > 0 && span > 5 * low ? Scale::Log : Scale::Linear;
                    const charts::Axis axis = axisOf({low, low + span}, scale, lines);
                    const QByteArray which = QStringLiteral("%1 + %2 in %3").arg(low).arg(span).arg(lines).toUtf8();
                    QVERIFY2(axis.ticks.size() >= 2 && axis.shows(low) && axis.shows(low + span), which);
                    QVERIFY2(axis.distanceOf(low + span) - axis.distanceOf(low) > 0.66 * axis.length, which);
                }
            }
        }
    }

    void changesAreNumberedAndListedBesideExhibits() {
        Chart chart = lineChart({{0, 1}, {1000, 2}});
        chart.markers = {{-5, "Unseen", "Step -5"},
                         {100, "<b>a</b> = 1", "Step 100"},
                         {600, "b = 2", "Step 600"},
                         {601, "c = 3", "Step 601"},
                         {602, "d = 4", "Step 602"}};
        chart.xRange = {0, 1000};
        Figure figure{"Title", {chart, chart}};
        QVERIFY(!wordsIn(figure).contains("b=2"));
        figure.labelsChanges = true;
        const auto fill = [](QPainter& painter, const QRectF& box) { painter.fillRect(box, Qt::green); };
        figure.exhibits = {{"World", 1.5, fill}, {"Matrix", 1, fill}};
        for (const QSizeF size : {QSizeF(160, 0), QSizeF(250, 90), QSizeF(120, 200)}) {
            const Page page(figure, {size});
            QCOMPARE(collisionIn(page), "");
            const charts::Drawing& drawing = page.drawing();
            for (const QRectF& box : drawing.exhibits) {
                QVERIFY(!box.intersects(drawing.plots[0].bounds()) && !box.intersects(drawing.plots[1].bounds()));
                QCOMPARE(page.image(unitsPerInch).pixelColor((drawing.scale * box.center()).toPoint()),
                         QColor(Qt::green));
            }
            QCOMPARE(drawing.exhibits.size(), 2);
            QStringList numbers;
            for (const charts::Text& text : drawing.plots[1].sketch.texts) {
                if (text.bold) {
                    numbers << text.lines;
                    VERIFY_NEAR(text.box.center().x(),
                                drawing.plots[1].placeOf({numbers.size() == 1 ? 100.0 : 601.0, 1}).x(), 0.1);
                }
            }
            QCOMPARE(numbers, (QStringList{"1", "2–4"}));
        }
        VERIFY_CONTAINS(wordsIn(figure), "(1)Step100:<b>a</b>=1(2)Step600:b=2(3)Step601:c=3(4)Step602:d=4");
    }

    void valuesOffTheScaleGetTicksOfTheirOwn() {
        QCOMPARE(ticksOf({0, 1, 100}, Scale::Log), "0 1 10 100");
        QCOMPARE(ticksOf({-3, 1, 100, infinite}, Scale::Log), "≤ 0 1 10 100 ∞");
        QCOMPARE(ticksOf({-infinite, 0, 2, std::nan("")}, Scale::Whole), "−∞ 0 1 2");
        const Page page({{}, {lineChart({{0, 100}, {1, 1}, {2, 0}, {3, 0}}, Scale::Log)}}, {});
        const charts::Plot& plot = page.drawing().plots[0];
        QCOMPARE(2 * plot.placeOf({0, 10}).y(), plot.placeOf({0, 1}).y() + plot.placeOf({0, 100}).y());
        QVERIFY(plot.placeOf({0, 0}).y() > plot.placeOf({0, 1}).y() + 10);
        QCOMPARE(colorAt(page, {2.4, 0}), QColor(Qt::red));
    }

    void runsBeyondABreakAreCountedAndNoBoxCrossesIt() {
        Chart chart = lineChart({});
        chart.series.clear();
        chart.xCategories = QStringList{"a", "b"};
        chart.boxes = {{Qt::red, {1, infinite}, {2, infinite}, infinite, {{{0, 1}, 0, {}}, {{0, 2}, 0, {}}}},
                       {Qt::red, {1, 9}, {2, 4}, 3, {{{1, 1}, 0, {}}, {{1, 10}, 0, {}}}}};
        chart.boxes[0].dots << QList<Dot>(17, Dot{{0, infinite}, 0, {}});
        chart.boxes[1].dots << QList<Dot>(3, Dot{{1, infinite}, 0, {}});
        const Page page({{}, {chart}}, {});
        const charts::Plot& plot = page.drawing().plots[0];
        QStringList counts;
        for (const charts::Text& text : plot.sketch.texts) {
            if (plot.area.contains(text.box.center())) {
                QCOMPARE(text.box.center(), plot.placeOf({static_cast<double>(counts.size()), infinite}));
                counts << text.lines.join(u' ') + (text.bold ? " in bold" : "");
            }
        }
        QCOMPARE(counts, (QStringList{"17 in bold", "3"}));
        QVERIFY(colorAt(page, {0.2, 9.7}) != Qt::white);
        QCOMPARE(colorAt(page, {0.2, 10.3}), QColor(Qt::white));
    }

    void theCaptionCanBeLeftOut() {
        Figure figure = studyFigure("curves", armNames("en"));
        figure.showsCaption = false;
        QVERIFY(!wordsIn(figure).contains("Linesaremedians") && wordsIn(figure).contains("Randomsearch"));
    }

    void noValueCorruptsADrawing() {
        const QList<double> odd{std::nan(""), infinite, -infinite, 0, -1.7e308, 1.7e308, 5e-324};
        for (const Scale scale : {Scale::Linear, Scale::Log}) {
            for (const double value : odd) {
                Chart lines = lineChart({{1, 1}, {2, value}, {3, 2}}, scale);
                lines.series[0].band = {{1, {value, 2}}, {2, {0, value}}, {3, {1, 3}}};
                lines.series << Series{.name = "b", .color = Qt::blue, .points = {{1, value}}, .trace = Trace::Bars};
                lines.clouds = {{Qt::blue, 3, {{{value, value}, 0, {}, "dot"}}}};
                lines.xScale = scale;
                Chart boxes = studyFigure("boxes", {"a"}).charts[0];
                boxes.boxes[0] = {Qt::red, {value, value}, {1, value}, value, {{{0, value}, 0, {}}}};
                Chart heat = studyFigure("heat", {"a"}).charts[0];
                heat.patches[0].value = value;
                Chart ranks = studyFigure("ranks", {"a", "b"}).charts[0];
                ranks.ranking.criticalDifference = value;
                boxes.yScale = heat.yScale = scale;
                const Figure figure{{}, {lines, boxes, heat, ranks}};
                const Page page(figure, {});
                QVERIFY2(page.drawing().sketch.fits, qPrintable(QString::number(value)));
                static const QRegularExpression wild(R"([ ,\x22ML\x28]-?(nan|inf|\d{5,}|[\d.]+e\+))");
                QCOMPARE(wild.match(figureFile(figure, {}, "svg")).captured(), "");
            }
        }
    }

    void barsStepsAndGapsAreDrawnWhereTheyBelong() {
        Chart chart = lineChart({{1, 3}, {2, 1}, {3, 4}});
        chart.series[0].trace = Trace::Bars;
        const Page bars({{}, {chart}}, {});
        QCOMPARE(colorAt(bars, {1.2, 0.1}), QColor(Qt::red));
        QCOMPARE(colorAt(bars, {1.2, 2.9}), QColor(Qt::red));
        QCOMPARE(colorAt(bars, {2.2, 1.2}), QColor(Qt::white));
        chart.series[0].trace = Trace::Steps;
        const Page steps({{}, {chart}}, {});
        QCOMPARE(colorAt(steps, {1.9, 3}), QColor(Qt::red));
        QCOMPARE(colorAt(steps, {2, 2.2}), QColor(Qt::red));
        const Page gap({{}, {lineChart({{0, 0}, {1, 1}, {2, std::nan("")}, {3, 3}, {4, 4}})}}, {});
        QCOMPARE(colorAt(gap, {0.7, 0.7}), QColor(Qt::red));
        QCOMPARE(colorAt(gap, {2.2, 2.2}), QColor(Qt::white));
    }

    void aRankDiagramJoinsOnlyWhatIsTied() {
        Chart chart = lineChart({});
        chart.ranking = {
            {{"c", Qt::red, 2.9}, {"a", Qt::green, 1.2}, {"b", Qt::blue, 1.9}}, {{1.2, 1.9}, {2.9, 2.9}}, 0.8};
        const Figure figure{{}, {chart}};
        const charts::Plot plot = Page(figure, {}).drawing().plots[0];
        const auto rankAt = [&](QPointF point) { return plot.x.valueAt(point.x() - plot.area.left()); };
        QList<Range> bars;
        for (const charts::Stroke& stroke : plot.sketch.strokes) {
            if (stroke.width > 2) {
                bars << Range{rankAt(stroke.points.front()), rankAt(stroke.points.back())};
            } else if (stroke.color == Qt::red) {
                QCOMPARE(rankAt(stroke.points.front()), 2.9);
            }
        }
        QCOMPARE(bars.size(), 1);
        QVERIFY(std::abs(bars[0].low - 1.2) < 0.05 && std::abs(bars[0].high - 1.9) < 0.05);
        VERIFY_CONTAINS(wordsIn(figure), "Criticaldifference:0.801.20a1.90b2.90c");
    }

    void dotsInOnePlaceAreAllLabelled() {
        Figure figure = studyFigure("pressure", armNames("en") + armNames("keys"));
        for (Cloud& cloud : figure.charts[0].clouds) {
            cloud.dots[0].at = {0, 0};
        }
        const Page page(figure, {{170, 0}});
        QCOMPARE(collisionIn(page), "");
        QCOMPARE(page.fontPoints(), 9);
        const QList<charts::Text> texts = page.drawing().plots[0].sketch.texts;
        QCOMPARE(
            std::count_if(texts.begin(), texts.end(),
                          [&](const charts::Text& text) { return page.drawing().plots[0].area.contains(text.box); }),
            16);
    }

    void emptyChartsAndNarrowRangesStillHaveAxes() {
        Chart narrow = lineChart({{0, 1}, {1, 2}});
        narrow.xScale = Scale::Whole;
        narrow.xRange = {0.2, 0.7};
        for (const Chart& chart : {lineChart({}), lineChart({}, Scale::Log), narrow}) {
            const Page page({{}, {chart}}, {});
            QCOMPARE(page.fontPoints(), 9);
            QVERIFY(page.drawing().plots[0].x.ticks.size() > 1 && page.drawing().plots[0].y.ticks.size() > 1);
        }
    }

    void textStaysText() {
        const QStringList names{"<b>a</b>", "x<y&amp;%1", "<img/>"};
        for (const char* kind : {"curves", "boxes", "pressure", "ranks", "heat"}) {
            Figure figure = studyFigure(kind, names);
            figure.charts[0].title = "<i>T</i>";
            figure.charts[0].xTitle = "<br>X";
            const QString words = wordsIn(figure);
            for (const QString& name : names + QStringList{"<i>T</i>", "<br>X"}) {
                VERIFY_CONTAINS(words, name);
            }
        }
    }

    void sixteenColorsDiffer() {
        for (std::size_t first = 0; first < 16; ++first) {
            for (std::size_t second = 0; second < first; ++second) {
                const QColor a = seriesColor(first);
                const QColor b = seriesColor(second);
                QVERIFY(std::hypot(a.red() - b.red(), a.green() - b.green(), a.blue() - b.blue()) > 40);
            }
        }
    }
};

LIFEBENCH_SUITE(FigureLayoutTest)

} // namespace lifebench::testing

#include "figure_layout_test.moc"
