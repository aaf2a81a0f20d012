#include "core/formats/lab/reports/champions_file.h"

#include "core/formats/own/envelope.h"

namespace lifebench {

QByteArray championsFile(const lab::Experiment& experiment, const lab::Results& results) {
    QJsonArray genomes;
    QJsonArray runs;
    for (const auto& result : results) {
        if (!result || result->bestIndividual.genome.isEmpty()) {
            continue;
        }
        const std::size_t repeat = experiment.repeatOf(result->run);
        QJsonObject run{{"arm", experiment.label(experiment.armOf(result->run))},
                        {"repeat", static_cast<qint64>(repeat)},
                        {"seed", static_cast<qint64>(experiment.seedOf(repeat))},
                        {"score", result->bestIndividual.score}};
        if (!result->testScores.empty()) {
            QJsonArray scores;
            std::ranges::copy(result->testScores, std::back_inserter(scores));
            run["test_scores"] = scores;
        }
        genomes << result->bestIndividual.genome;
        runs << run;
    }
    QJsonObject file = presetToJson(experiment.preset, QStringLiteral("genomes"));
    file.remove("view");
    file["genomes"] = genomes;
    file["runs"] = runs;
    return formatEnvelope(file, *experiment.preset.model);
}

} // namespace lifebench
