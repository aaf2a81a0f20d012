#include "core/io/peers/sandbox_science.h"

#include "core/io/json_text.h"

#include <QJsonArray>

#include <algorithm>
#include <cmath>

namespace lifebench {

Exported exportSandboxScience(const Preset& preset) {
    constexpr qsizetype longestName = 32;
    const Parameters& parameters = preset.parameters;
    const Table& rules = parameters.table("rules");
    const Table forces = Table::generate(rules.rows(), rules.columns(),
                                         [&](int a, int b) { return std::clamp(rules.at(a, b), -1.0, 1.0); });
    const QString name =
        preset.name.trimmed().isEmpty() ? QStringLiteral("Lifebench") : preset.name.trimmed().left(longestName);
    // That program refuses any key that it does not know.
    QJsonObject file{
        {"v", 1},
        {"meta", QJsonObject{{"name", name}, {"description", preset.notes}}},
        {"matrices", QJsonObject{{"forces", valueToJson(forces)},
                                 {"minRadius", valueToJson(preset.model->effectiveValue(parameters, "inner_radii"))},
                                 {"maxRadius", valueToJson(preset.model->effectiveValue(parameters, "radii"))}}},
        {"settings", QJsonObject{{"species", rules.rows()},
                                 {"numParticles", parameters.integer("count")},
                                 {"frictionFactor", 1 - parameters.real("friction")},
                                 {"forceFactor", parameters.real("force_scale")}}},
    };
    QJsonArray types{"forces", "radii", "settings"};
    const QStringList colors = preset.view.texts("species_colors").mid(0, rules.rows());
    if (colors.size() == rules.rows() && !colors.contains(QString())) {
        file["colors"] = QJsonArray::fromStringList(colors);
        types.append("colors");
    }
    file["types"] = types;

    Exported exported{formatJson(file, {"v", "meta", "types"}), noticeOfLosses(preset, {{"law", QString("core")},
                                                                                        {"boundary", QString("bounce")},
                                                                                        {"update", QString("together")},
                                                                                        {"max_speed", 0.0},
                                                                                        {"dt", 1.0},
                                                                                        {"center_pull", 0.0},
                                                                                        {"noise", 0.0},
                                                                                        {"species_counts", {}}})};
    if (forces != rules) {
        exported.notices << Core::tr("Rules beyond -1 and 1 were cut to that range.");
    }
    exported.notices << Core::tr("The format holds no world size and no seed.");
    return exported;
}

} // namespace lifebench
