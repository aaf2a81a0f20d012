#include "core/evolution/pareto.h"
#include "core/models/problems/problem_model.h"
#include "tests/bench/ratios.h"
#include "tests/support/scenes.h"

#include <QProcess>

namespace lifebench::bench {
namespace {

/// With all metrics and the history.
void measureGenerations(const std::string& name, const QStringList& settings, Step generations) {
    measure(name, 1, [settings, generations] {
        const auto run = std::make_shared<Run>(testing::presetWith(problems::model(), settings));
        return [run, generations] { testing::advance(*run, generations); };
    });
}

QByteArray answerOf(QProcess& python) {
    while (!python.canReadLine()) {
        if (!python.waitForReadyRead()) {
            throw Error("DEAP did not run; is python3-deap installed? " + python.readAllStandardError());
        }
    }
    return python.readLine().trimmed();
}

/// Python starts, and loads DEAP, before the clock does.
std::function<void()> deapGenerations(const QString& genome) {
    const std::shared_ptr<QProcess> python(new QProcess, [](QProcess* process) {
        process->closeWriteChannel();
        process->waitForFinished();
        delete process;
    });
    python->start("/usr/bin/python3", {TEST_DATA "/../bench/deap_onemax.py", genome});
    answerOf(*python);
    return [python] {
        python->write("\n");
        if (answerOf(*python).toInt() < 95) {
            throw Error("DEAP did not climb onemax, so it is no baseline");
        }
    };
}

void registerGrowth(const QString& setting, int small, int large) {
    const std::string title = "growth, " + setting.toStdString();
    const auto name = [&](int population) { return title + ": 3 generations of " + std::to_string(population); };
    for (const int population : {small, large}) {
        measureGenerations(name(population), {setting, QStringLiteral("population=%1").arg(population)}, 3);
    }
    compare(title + ": from " + std::to_string(small) + " to " + std::to_string(large) + ", over N log N", name(large),
            name(small), [small, large] { return small * std::log(small) / (large * std::log(large)); });
}

/// Points near a falling line make a few long fronts, as late in a run; scattered ones make many short ones.
void registerFrontSorting(const std::string& shape, double scatter) {
    const auto name = [&](std::size_t count) {
        return "fronts: sorting " + std::to_string(count) + " points, " + shape;
    };
    for (const std::size_t count : {20'000U, 200'000U}) {
        measure(name(count), 1, [count, scatter] {
            std::vector<evolution::ObjectivePoint> points(count);
            for (Random random(1, {}); evolution::ObjectivePoint & point : points) {
                point[0] = random.uniform();
                point[1] = scatter * random.uniform() - point[0];
            }
            return [points] { std::ignore = evolution::sortedIntoFronts(points); };
        });
    }
    compare("fronts: ten times the points, " + shape + ", over N log N", name(200'000), name(20'000),
            [] { return std::log(20'000) / (10 * std::log(200'000)); });
}

} // namespace

void registerProblems() {
    registerFrontSorting("near a line", 0.001);
    registerFrontSorting("scattered", 100);
    measureGenerations("fronts: a generation of 10,000 on zdt1",
                       {"problem=zdt1", "length=30", "algorithm=nsga2", "population=10000"}, 1);
    const std::string own = "onemax: 100 generations";
    measureGenerations(own, {}, 100);
    for (const std::string genome : {"list", "array"}) {
        const std::string deap = "onemax: 100 generations of DEAP, each genome as " + genome;
        measure(deap, 1, [genome] { return deapGenerations(QString::fromStdString(genome)); });
        compare("onemax: the speed, against DEAP with each genome as " + genome, deap, own);
    }
    for (const QString key : {"selection", "survival"}) {
        for (const QString& choice : problems::model().info().parameters.at(key).choiceKeys()) {
            const bool isQuadratic = choice == u"lexicase" || choice == u"novelty";
            registerGrowth(key + u'=' + choice, isQuadratic ? 200 : 10'000, isQuadratic ? 2000 : 100'000);
        }
    }
}

} // namespace lifebench::bench
