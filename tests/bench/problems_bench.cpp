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

} // namespace

void registerProblems() {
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
