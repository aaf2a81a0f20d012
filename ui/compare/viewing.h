#pragma once

#include <QHash>
#include <QStringList>

namespace lifebench::lab {

/// The entries of a list that the user has ticked or cleared, by their labels, which neither a new name nor a
/// language changes. Of the others, the first few count as ticked.
struct Ticks {
    std::size_t firstFew;
    QHash<QString, bool> chosen{};

    [[nodiscard]] QList<bool> of(const QStringList& labels) const {
        QList<bool> ticked;
        for (const QString& label : labels) {
            ticked << chosen.value(label, static_cast<std::size_t>(ticked.size()) < firstFew);
        }
        return ticked;
    }
};

/// How the user looks at the results. It outlives the widgets that show them.
struct Viewing {
    QString page = "verdict";   ///< That, `tables`, or the key of a figure.
    bool pageWasChosen = false; ///< Until then it is one that shows the whole verdict.
    QString table = "summary";
    bool againstSteps = false;
    QHash<QString, bool> logX{}; ///< By page, where the user has chosen.
    QHash<QString, bool> logY{};
    Ticks groups{30};
    Ticks panels{12};
    Ticks champions{6};
};

} // namespace lifebench::lab
