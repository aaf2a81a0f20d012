#include "core/formats/lab/outside/letter_case.h"

#include "core/lab/experiment/arm_names.h"

#include <QHash>
#include <QMap>

namespace lifebench {

QString withoutCase(const QString& label) {
    return label.normalized(QString::NormalizationForm_KC).toCaseFolded();
}

InputError differOnlyInCase(const QStringList& labels) {
    return InputError(
        Core::tr(
            "the labels %1 differ only in letter case; add --match-case to keep them apart, or --ignore-case to join them")
            .arg(lab::shortList(labels)));
}

void settleLetterCase(std::vector<lab::Observation>& observations, LetterCase rule, QStringList& notices) {
    if (rule == LetterCase::Match) {
        return;
    }
    for (const auto label : {&lab::Observation::group, &lab::Observation::stratum, &lab::Observation::pair}) {
        QMap<QString, QStringList> spellings;
        QHash<QString, QString> firstSpelling;
        for (lab::Observation& each : observations) {
            auto first = firstSpelling.constFind(each.*label);
            if (first == firstSpelling.constEnd()) {
                QStringList& known = spellings[withoutCase(each.*label)];
                known << each.*label;
                first = firstSpelling.insert(each.*label, known.front());
            }
            each.*label = *first;
        }
        for (const QStringList& known : std::as_const(spellings)) {
            if (known.size() > 1 && rule == LetterCase::Refuse) {
                throw differOnlyInCase(known);
            }
            if (known.size() > 1) {
                notices << Core::tr("These labels were taken as one: %1.").arg(lab::shortList(known));
            }
        }
    }
}

} // namespace lifebench
