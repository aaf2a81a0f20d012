#include "core/formats/lab/search/search_tables.h"

#include "core/formats/own/envelope.h"
#include "core/lab/search/options.h"
#include "core/lab/search/ranked_list.h"
#include "core/models/particles/keys.h"
#include "core/run/run.h"
#include "core/text/number_text.h"

namespace lifebench {
namespace {

using search::Screening;
using search::Shortlist;

/// Padded, so that the files sort by rank.
QString keptName(const Shortlist& ranking, std::size_t place) {
    const auto digits = static_cast<int>(std::max<qsizetype>(2, QString::number(ranking.kept).size()));
    return QStringLiteral("rank-%1.json").arg(place + 1, digits, 10, QChar(u'0'));
}

Preset keptPreset(const Screening& screening, const Shortlist& ranking, std::size_t place) {
    Preset preset = screening.presetOf(ranking.placings[place].candidate.number);
    preset.lesson = {};
    preset.name = screening.nameOf(ranking.placings[place].candidate);
    preset.notes = QStringLiteral("Ranked %1 of %2 in a screening, with a score of %3 at step %4.")
                       .arg(place + 1)
                       .arg(ranking.placings.size())
                       .arg(ranking.placings[place].score, 0, 'f', 3)
                       .arg(screening.steps());
    return preset;
}

QByteArray optionsText(const Screening& screening, const Shortlist& ranking) {
    QStringList lines{QStringLiteral("engine=%1").arg(engineRevision),
                      QStringLiteral("seed=%1").arg(screening.world.seed),
                      QStringLiteral("finished=%1").arg(ranking.placings.size())};
    for (const ParameterSpec& spec : search::optionTable()) {
        if (!QStringList{"confirm_steps", "thorough", "fading"}.contains(spec.key) || screening.confirms()) {
            lines << spec.key + u'=' + valueToText(screening.options.value(spec.key));
        }
    }
    if (screening.method == search::Method::Variations) {
        lines << "like=" + valueToText(screening.world.parameters.value(particles::keys::rules));
    }
    return lines.join(u'\n').toUtf8() + '\n';
}

QString cellFileName(QPoint cell) {
    return QString::asprintf("cell-%02d-%02d.json", cell.x(), cell.y());
}

} // namespace

QByteArray rankingCsv(const Screening& screening, const Shortlist& ranking) {
    QString csv = "rank,file,seed,score,merit,cohesion_part,speed_part,structure_part,travel_part,speed,";
    for (const MetricSpec& metric : screening.world.metrics()) {
        csv += metric.key + u',';
    }
    const bool showsFading = screening.confirms() && screening.options.real(search::keys::fading) > 0;
    csv += QString("hash") + (screening.confirms() ? ",lasts" : "") + (showsFading ? ",late_speed\n" : "\n");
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
        cells << candidate.hash;
        if (screening.confirms()) {
            cells << (candidate.lasts ? QString::number(*candidate.lasts ? 1 : 0) : QString());
        }
        if (showsFading) {
            cells << (candidate.lateSpeed ? formatNumber(*candidate.lateSpeed) : QString());
        }
        csv += cells.join(u',') + u'\n';
    }
    return csv.toUtf8();
}

QByteArray atlasCsv(const search::Atlas& atlas) {
    QStringList lines{"column,row,fitness,file"};
    for (const search::DescriptorAxis& axis : atlas.plan().subject().axes) {
        lines.front() += u',' + axis.key;
    }
    for (const search::Atlas::ElitePtr& find : atlas.finds()) {
        const QPoint cell = atlas.plan().cellOf(*find);
        QStringList cells{QString::number(cell.x()), QString::number(cell.y()), formatNumber(find->score),
                          cellFileName(cell)};
        for (const double value : find->descriptors) {
            cells << formatNumber(value);
        }
        lines << cells.join(u',');
    }
    return lines.join(u'\n').toUtf8() + '\n';
}

namespace {

std::vector<NamedFile> filesOfList(const Screening& screening, const Shortlist& ranking) {
    std::vector<NamedFile> files;
    files.reserve(ranking.kept + 2);
    for (std::size_t place = 0; place < ranking.kept; ++place) {
        files.push_back({keptName(ranking, place), presetFile(keptPreset(screening, ranking, place))});
    }
    files.push_back({screeningOptionsName, optionsText(screening, ranking)});
    files.push_back({rankingName, rankingCsv(screening, ranking)});
    return files;
}

std::vector<NamedFile> filesOfAtlas(const search::Atlas& atlas) {
    std::vector<NamedFile> files;
    QJsonArray elites;
    for (const search::Atlas::ElitePtr& find : atlas.finds()) {
        const search::Specimen specimen = atlas.plan().specimenOf(*find);
        std::ranges::copy(specimen.genomes, std::back_inserter(elites));
        files.push_back(
            {cellFileName(atlas.plan().cellOf(*find)), !specimen.preset.model->info().hasGenomeFiles()
                                                           ? presetFile(specimen.preset)
                                                           : genomesFile(specimen.preset, specimen.genomes)});
    }
    if (!elites.isEmpty()) {
        files.push_back({elitesName, genomesFile(atlas.plan().world, elites)});
    }
    files.push_back({atlasTableName, atlasCsv(atlas)});
    return files;
}

} // namespace

std::vector<NamedFile> filesOf(const search::Search& search) {
    if (const auto* list = dynamic_cast<const search::RankedList*>(&search)) {
        return filesOfList(list->plan(), rank(list->candidates(), list->plan().options));
    }
    return filesOfAtlas(dynamic_cast<const search::Atlas&>(search));
}

} // namespace lifebench
