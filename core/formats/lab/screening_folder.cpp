#include "core/formats/lab/screening_folder.h"

#include "core/formats/own/envelope.h"
#include "core/lab/screening/options.h"
#include "core/run/run.h"
#include "core/support/files.h"
#include "core/text/number_text.h"

#include <QDir>

namespace lifebench {
namespace {

using screening::Ranking;
using screening::Screening;

constexpr const char* rankingName = "ranking.csv";
constexpr const char* optionsName = "screening.txt";

/// Padded, so that the files sort by rank.
QString keptName(const Ranking& ranking, std::size_t place) {
    const auto digits = static_cast<int>(std::max<qsizetype>(2, QString::number(ranking.kept).size()));
    return QStringLiteral("rank-%1.json").arg(place + 1, digits, 10, QChar(u'0'));
}

Preset keptPreset(const Screening& screening, const Ranking& ranking, std::size_t place) {
    Preset preset = screening.presetOf(ranking.placings[place].candidate.number);
    preset.notes = QStringLiteral("Ranked %1 of %2 in a screening, with a score of %3 at step %4.")
                       .arg(place + 1)
                       .arg(ranking.placings.size())
                       .arg(ranking.placings[place].score, 0, 'f', 3)
                       .arg(screening.steps());
    return preset;
}

QByteArray optionsText(const Screening& screening, const Ranking& ranking) {
    QStringList lines{QStringLiteral("engine=%1").arg(engineRevision),
                      QStringLiteral("seed=%1").arg(screening.world.seed),
                      QStringLiteral("finished=%1").arg(ranking.placings.size())};
    for (const ParameterSpec& spec : screening::optionTable()) {
        lines << spec.key + u'=' + formatNumber(screening.options.real(spec.key));
    }
    if (screening.source == screening::Source::Mutations) {
        lines << "like=" + valueToText(screening.world.parameters.value("rules"));
    }
    return lines.join(u'\n').toUtf8() + '\n';
}

} // namespace

QByteArray rankingCsv(const Screening& screening, const Ranking& ranking) {
    QString csv = "rank,file,seed,score,merit,cohesion_part,speed_part,structure_part,travel_part,speed,";
    for (const MetricSpec& metric : screening.world.metrics()) {
        csv += metric.key + u',';
    }
    csv += "hash\n";
    for (std::size_t place = 0; place < ranking.placings.size(); ++place) {
        const auto& [candidate, parts, merit, score] = ranking.placings[place];
        QStringList cells{QString::number(place + 1), place < ranking.kept ? keptName(ranking, place) : QString(),
                          QString::number(candidate.seed)};
        for (const double number :
             {score, merit, parts.cohesion, parts.speed, parts.structure, parts.travel, candidate.traits.speed()}) {
            cells << formatNumber(number);
        }
        for (const double metric : candidate.metrics) {
            cells << formatNumber(metric);
        }
        csv += cells.join(u',') + u',' + candidate.hash + u'\n';
    }
    return csv.toUtf8();
}

ScreeningFolder::ScreeningFolder(QString path) : m_path(std::move(path)), m_lock(QDir(m_path).filePath(".lock")) {
    if (QFileInfo(m_path).isFile()) {
        throw InputError(Core::tr("%1: it is a file, not a folder").arg(m_path));
    }
    if (m_path.isEmpty() || !QDir().mkpath(m_path)) {
        throw InputError(Core::tr("%1: the folder cannot be made").arg(m_path));
    }
    m_lock.setStaleLockTime(0); // A lock goes stale only when its process is gone.
    if (!m_lock.tryLock(0)) {
        throw InputError(m_lock.error() == QLockFile::LockFailedError
                             ? Core::tr("%1: another run is using it; choose another folder").arg(m_path)
                             : Core::tr("%1: cannot be written: %2").arg(m_path, Core::tr("permission is denied")));
    }
    const QStringList earlier = QDir(m_path).entryList({rankingName, optionsName, "rank-*.json"});
    if (!earlier.isEmpty()) {
        throw InputError(Core::tr("%1: it already holds %2 from an earlier screening; choose another folder")
                             .arg(m_path, earlier.contains(rankingName) ? rankingName : earlier.front()));
    }
}

void ScreeningFolder::write(const Screening& screening, const Ranking& ranking) const {
    QDir folder(m_path);
    QStringList written;
    const auto add = [&](const QString& name, const QByteArray& bytes) {
        writeFile(folder.filePath(name), bytes);
        written << name;
    };
    try {
        for (std::size_t place = 0; place < ranking.kept; ++place) {
            add(keptName(ranking, place), presetFile(keptPreset(screening, ranking, place)));
        }
        add(optionsName, optionsText(screening, ranking));
        add(rankingName, rankingCsv(screening, ranking)); // Last, so that it stands only beside a whole result.
    } catch (const Error&) {
        for (const QString& name : std::as_const(written)) {
            folder.remove(name);
        }
        throw;
    }
}

} // namespace lifebench
