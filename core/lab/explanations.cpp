#include "core/lab/explanations.h"

#include "core/lab/readable_numbers.h"

#include <cmath>
#include <map>

namespace lifebench::lab {
namespace {

std::vector<std::size_t> orderOf(const Ranking& ranking) {
    std::vector<std::size_t> groups;
    for (const RankedGroup& ranked : ranking.bestFirst()) {
        groups.push_back(ranked.group);
    }
    return groups;
}

QString auditOfPanel(const Findings& plain, const Findings& audited, std::size_t panel, Naming naming) {
    const std::vector<std::size_t> order = orderOf(*audited.panels[panel].ranking);
    const auto placeOf = [&](std::size_t group) { return std::find(order.begin(), order.end(), group); };
    bool fades = false;
    bool reverses = false;
    for (const Comparison& row : plain.comparisons) {
        const Comparison* const after = audited.comparisonOf(row.panel, row.groupA, row.groupB);
        if (row.panel == panel && after != nullptr) {
            const std::size_t winner = row.winner(plain.compared.better);
            fades = fades || (row.isClear() && !after->isClear());
            reverses = reverses || (row.isClear() && placeOf(winner) > placeOf(row.groupA + row.groupB - winner)) ||
                       (after->isClear() && after->winner(audited.compared.better) != winner);
        }
    }
    if (!reverses && order == orderOf(*plain.panels[panel].ranking)) {
        return fades ? Core::tr("The order survives the audit, but some differences are then no longer clear.")
                     : Core::tr("The order survives the audit.");
    }
    QStringList names;
    for (const std::size_t group : order) {
        names << groupName(plain.experiment, group, naming);
    }
    return (reverses ? Core::tr("The order does not survive the audit, after which it is: %1.")
                     : Core::tr("The audit changes the order, but only where it was not clear, to: %1."))
        .arg(shortList(names));
}

QString pressureInPanel(const Findings& findings, const Panel& panel) {
    std::vector<double> pressures;
    std::vector<double> merits;
    for (const RankedGroup& ranked : panel.ranking->groups) {
        if (const double pressure = findings.arms[panel.arms[ranked.group]].pressure.median; std::isfinite(pressure)) {
            pressures.push_back(pressure);
            merits.push_back(-ranked.meanRank);
        }
    }
    if (pressures.size() < 2 || panel.ranking->test.p >= significance) {
        return {};
    }
    const double correlation = rankCorrelation(pressures, merits);
    // Any order of two or three arms can follow their pressures by chance.
    if (pressures.size() < 4) {
        return correlation == 1
                   ? Core::tr("The harder an arm selects, the better it did, so pressure may be the cause.")
                   : Core::tr("Selecting harder did not always do better here.");
    }
    // Strong, and beyond what chance gives one time in twenty.
    const double least = std::max(0.75, 1.645 / std::sqrt(static_cast<double>(pressures.size() - 1)));
    // Where most arms tie, as at an optimum, no pressures could follow the order closely, so none are ruled out.
    std::ranges::sort(pressures);
    std::ranges::sort(merits);
    if (rankCorrelation(pressures, merits) < least) {
        return {};
    }
    QString text = Core::tr("Pressure does not account for the order (rank correlation %1).");
    if (correlation >= least) {
        text =
            Core::tr("Pressure accounts for the order: the harder an arm selects, the better (rank correlation %1).");
    } else if (correlation <= -least) {
        text = Core::tr("Pressure accounts for the order: the harder an arm selects, the worse (rank correlation %1).");
    } else if (std::abs(correlation) >= 0.5) {
        text = Core::tr("Pressure accounts for the order at most in part (rank correlation %1).");
    }
    return text.arg(readableNumber(std::round(100 * correlation) / 100));
}

/// What `sentenceFor` says of each panel that has a ranking. Panels of which it says the same share the sentence.
QStringList toldByPanel(const Findings& findings, Naming naming,
                        const std::function<QString(std::size_t)>& sentenceFor) {
    QStringList sentences;
    std::map<QString, std::vector<std::size_t>> panels;
    for (std::size_t panel = 0; panel < findings.panels.size(); ++panel) {
        if (const QString text = findings.panels[panel].ranking ? sentenceFor(panel) : QString(); !text.isEmpty()) {
            sentences << text;
            panels[text].push_back(panel);
        }
    }
    constexpr qsizetype mostSentences = 8;
    sentences.removeDuplicates();
    sentences = sentences.mid(0, mostSentences);
    for (QString& text : sentences) {
        text = panels[text].size() == findings.panels.size() ? text : aboutPanels(findings, panels[text], text, naming);
    }
    return sentences;
}

} // namespace

QString aboutPanels(const Findings& findings, const std::vector<std::size_t>& panels, const QString& text,
                    Naming naming) {
    QStringList names;
    for (const std::size_t panel : panels) {
        names << panelName(findings.experiment, panel, naming);
    }
    return names.front().isEmpty() ? text : Core::tr("%1: %2").arg(shortList(names), text);
}

QStringList auditSentences(const Findings& findings, Naming naming) {
    const QString key = findings.experiment.presetOf(0).mainMetric();
    if (!findings.experiment.audit || findings.compared.key != key) {
        return {};
    }
    const Findings audited(findings.experiment, findings.results,
                           {.metric = key + auditSuffix.toString(), .control = findings.question.control});
    return toldByPanel(findings, naming, [&](std::size_t panel) {
        return audited.panels[panel].ranking ? auditOfPanel(findings, audited, panel, naming) : QString();
    });
}

QStringList pressureSentences(const Findings& findings, Naming naming) {
    if (pressureMetric.endsWith(findings.compared.key)) {
        return {};
    }
    return toldByPanel(findings, naming,
                       [&](std::size_t panel) { return pressureInPanel(findings, findings.panels[panel]); });
}

} // namespace lifebench::lab
